import { parseObject, VERSION } from "./json.js";
import { printField } from "./print.js";
import { PuzzleError, quote, START } from "./text/errors.js";
import { nameKey } from "./text/names.js";
import { readSections, type Section, sectionOf, type Vocabulary, wholeText } from "./text/sections.js";
import { hasContent, splitLines } from "./text/split.js";

/** What stands above the puzzles of a round. */
export interface Heading {
  readonly title?: string | undefined;
  readonly host?: string | undefined;
  readonly authors?: string | undefined;
  /** For the competitors. A line break starts a paragraph. */
  readonly notes?: string | undefined;
  readonly minutes?: number | undefined;
  /** What the puzzles are to be worth together. */
  readonly points?: number | undefined;
}

const NAMES = ["round", "host", "authors", "notes", "minutes", "points"];
const OTHER_SPELLINGS = {
  title: "round",
  hostcountry: "host",
  author: "authors",
  note: "notes",
  specialnotes: "notes",
};
const vocabulary = (): Vocabulary => ({
  names: NAMES,
  proseField: "notes",
  byKey: new Map([...NAMES.map((name) => [name, name] as const), ...Object.entries(OTHER_SPELLINGS)]),
});
/** No puzzle has these, so one of them tells a heading. */
const OWN_NAMES = ["round", "host", "hostcountry", "authors", "notes", "specialnotes", "minutes"];
const PUZZLE_NAMES = ["genre", "grid", "regions", "rows", "top", "left", "galaxies"];

const isJson = (text: string): boolean => /^\s*\{/.test(text);

function namesIn(text: string): string[] {
  if (!isJson(text))
    return splitLines(text)
      .flatMap((line) => /^([^:：]{1,40})[:：]/.exec(line)?.[1] ?? [])
      .map(nameKey);
  return [...text.matchAll(/"(\w+)"\s*:/g)].map(([, name]) => name);
}

/** Whether the first stretch of a file, or a JSON object, is a round's heading. If more follows, a title is enough. */
export function isHeading(text: string, { isFollowed = false } = {}): boolean {
  const names = namesIn(text);
  if (names.some((name) => PUZZLE_NAMES.includes(name))) return false;
  const isAllFields = names.length === splitLines(text).filter(hasContent).length;
  const isTitled =
    isFollowed && isAllFields && names[0] === "title" && names.every((name) => vocabulary().byKey.has(name));
  return isTitled || names.some((name) => OWN_NAMES.includes(name));
}

function sectionsOfJson(text: string): Map<string, Section> {
  const { format, version, ...fields } = parseObject(text);
  if (format !== "gp" || version !== VERSION)
    throw new PuzzleError(`expected "format": "gp" and "version": ${VERSION}`, START);
  return new Map(
    Object.entries(fields).map(([typed, value]) => {
      const name = vocabulary().byKey.get(nameKey(typed));
      if (!name || typeof value === "object") throw new PuzzleError(`a heading has no such ${quote(typed)}`, START);
      return [name, sectionOf(name, `${value}`.replaceAll("\n", "\n\n"))];
    }),
  );
}

/** Lines run on, and a blank one starts a paragraph. */
const paragraphsIn = ({ lines }: Section): string =>
  lines
    .map(({ typed }) => typed.trim())
    .join("\n")
    .trim()
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.replace(/\s+/g, " "))
    .join("\n");

function amountIn(section: Section): number {
  const token = wholeText(section);
  const amount = Number(/^(\d{1,6}(?:\.\d+)?)\s*(min(ute)?s?|points?)?$/i.exec(token.text)?.[1]);
  if (amount > 0) return amount;
  throw new PuzzleError(`found ${quote(token.text)}, expected a number of ${section.name}`, token);
}

/** Reads a heading, in either form. Throws a `PuzzleError`. */
export function readHeading(text: string): Heading {
  const sections = isJson(text) ? sectionsOfJson(text) : readSections(text, vocabulary());
  const read = <T>(name: string, reader: (section: Section) => T): T | undefined => {
    const section = sections.get(name);
    return (section && reader(section)) || undefined;
  };
  const line = (section: Section): string => paragraphsIn(section).replaceAll("\n", " ");
  return {
    title: read("round", line) ?? read("title", line),
    host: read("host", line),
    authors: read("authors", line),
    notes: read("notes", paragraphsIn),
    minutes: read("minutes", amountIn),
    points: read("points", amountIn),
  };
}

/** A heading as the first stretch of a `.gp` file, or as one line of JSON. */
export function printHeading({ title = "", ...rest }: Heading, form: "gp" | "json" = "gp"): string {
  const fields = Object.entries({ round: title, ...rest }).filter(([, value]) => value !== undefined);
  if (form === "json") return JSON.stringify({ format: "gp", version: VERSION, ...Object.fromEntries(fields) });
  const typed = fields.map(([name, value]) => printField([name, `${value}`.replaceAll("\n", "\n\n")]));
  return typed.join("").replace(/ +$/gm, "");
}
