import { createReadStream, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Heading, PuzzleError, readHeading } from "@gp/genre";
import { type Gathered, Gatherer, gather } from "@gp/links/input";
import { messageOf } from "../exit.js";
import type { Item } from "./items.js";
import { linesOf } from "./lines.js";
import { isLate } from "./pause.js";

/** The lines of a file, or of standard input for `-`. */
const linesOfFile = (path: string): AsyncIterable<string[]> =>
  linesOf(path === "-" ? process.stdin : createReadStream(path));

export async function readLines(path: string): Promise<string[]> {
  const all: string[][] = [];
  try {
    for await (const lines of linesOfFile(path)) all.push(lines);
  } catch (error) {
    throw new Error(`cannot read ${path}: ${messageOf(error)}`);
  }
  return all.flat();
}

function puzzleFilesIn(folder: string): string[] {
  const padded = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(12, "0"));
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .map((entry) => ({ entry, key: padded(entry.name), path: join(folder, entry.name) }))
    .sort((one, other) => (one.key < other.key ? -1 : 1))
    .flatMap(({ entry, path }) => (entry.isDirectory() ? puzzleFilesIn(path) : /\.gp$/i.test(path) ? path : []));
}

/** The files that an input stands for: a folder's `.gp` files, at any depth, in the order that people number them. */
export const filesOf = (input: string): string[] =>
  input !== "-" && existsSync(input) && statSync(input).isDirectory() ? puzzleFilesIn(input) : [input];

const unreadable = (source: string, text: string): Item => ({ form: "unreadable", source, text, firstLine: 1 });

/** Hears of a round's heading. One that cannot be read is passed on as an item, to be reported in its place. */
export type OnHeading = (heading: Heading) => void;

function isTaken({ form, text }: Gathered, onHeading: OnHeading): boolean {
  if (form !== "heading") return false;
  try {
    onHeading(readHeading(text));
    return true;
  } catch (error) {
    if (error instanceof PuzzleError) return false;
    throw error;
  }
}

async function* itemsOfFile(path: string, onHeading: OnHeading): AsyncIterable<Item> {
  const source = path === "-" ? "<stdin>" : path;
  const gatherer = new Gatherer();
  let [found, isEmpty] = [0, true];
  const numbered = (gathered: readonly Gathered[], isLast = false): Item[] => {
    isEmpty &&= gathered.length === 0;
    return gathered
      .filter((each) => !isTaken(each, onHeading))
      .map((each, _, all) => {
        const isAlone = each.form === "heading" || (++found === 1 && isLast && all.length === 1);
        return { ...each, source, number: isAlone ? undefined : found };
      });
  };
  try {
    const mayPause = path === "-" || !statSync(path).isFile();
    const batches = linesOfFile(path)[Symbol.asyncIterator]();
    for (;;) {
      const coming = batches.next();
      if (mayPause && (await isLate(coming))) yield* numbered(gatherer.release());
      const { done, value: lines } = await coming;
      if (done) break;
      yield* numbered(lines.flatMap((line: string) => gatherer.add(line)));
    }
    yield* numbered(gatherer.finish(), true);
    if (isEmpty) yield unreadable(source, "found nothing, expected a puzzle");
  } catch (error) {
    yield unreadable(source, `cannot read ${source}: ${messageOf(error)}`);
  }
}

/** The puzzles of all inputs, one at a time, so that a batch of any length runs in flat memory. */
export async function* itemsOf(inputs: readonly string[], onHeading: OnHeading = () => {}): AsyncIterable<Item> {
  let count = 0;
  for await (const item of itemsAmong(inputs, onHeading)) {
    count++;
    yield item;
  }
  if (count === 0)
    yield unreadable(inputs[0] === "-" ? "<stdin>" : inputs[0], "found only a heading, expected a puzzle");
}

async function* itemsAmong(inputs: readonly string[], onHeading: OnHeading): AsyncIterable<Item> {
  for (const input of inputs) {
    const links = existsSync(input) ? [] : gather(input).filter(({ form }) => form === "link" || form === "unreadable");
    if (links.length > 0) {
      yield* links.map((link) => ({ ...link, source: "<link>" }));
      continue;
    }
    try {
      const files = filesOf(input);
      if (files.length === 0) yield unreadable(input, `the folder ${input} holds no .gp file`);
      for (const file of files) yield* itemsOfFile(file, onHeading);
    } catch (error) {
      yield unreadable(input, `cannot read all of ${input}: ${messageOf(error)}`);
    }
  }
}
