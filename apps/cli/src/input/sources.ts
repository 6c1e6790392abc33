import { closeSync, existsSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../exit.js";
import { type Item, ItemGatherer, looksLikeLink } from "./items.js";
import { linesOf } from "./lines.js";

const CHUNK_BYTES = 1 << 16;

function* chunksOfFile(path: string): Iterable<Uint8Array> {
  const file = openSync(path, "r");
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(file, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(file);
  }
}

/** The lines of a file, or of standard input for `-`. */
const linesOfFile = (path: string): AsyncIterable<string[]> =>
  linesOf(path === "-" ? process.stdin : chunksOfFile(path));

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

async function* itemsOfFile(path: string): AsyncIterable<Item> {
  const source = path === "-" ? "<stdin>" : path;
  const gatherer = new ItemGatherer(source);
  let found = 0;
  try {
    for await (const lines of linesOfFile(path)) {
      const items = lines.flatMap((line) => gatherer.add(line));
      found += items.length;
      yield* items;
    }
    const last = gatherer.finish();
    yield* found + last.length > 0 ? last : [unreadable(source, "found nothing, expected a puzzle")];
  } catch (error) {
    yield unreadable(source, `cannot read ${source}: ${messageOf(error)}`);
  }
}

/** The puzzles of all inputs, one at a time, so that a batch of any length runs in flat memory. */
export async function* itemsOf(inputs: readonly string[]): AsyncIterable<Item> {
  for (const input of inputs) {
    if (looksLikeLink(input) && !existsSync(input)) {
      yield { form: "link", source: "<link>", text: input, firstLine: 1 };
      continue;
    }
    try {
      const files = filesOf(input);
      if (files.length === 0) yield unreadable(input, `the folder ${input} holds no .gp file`);
      for (const file of files) yield* itemsOfFile(file);
    } catch (error) {
      yield unreadable(input, `cannot read all of ${input}: ${messageOf(error)}`);
    }
  }
}
