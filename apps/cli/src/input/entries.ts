import { stripVTControlCharacters } from "node:util";
import type { Entry } from "@gp/analysis";
import { listed, type Puzzle, PuzzleError, plural, quote } from "@gp/genre";
import Papa from "papaparse";

const COLUMNS = ["name", "puzzle", "key", "time"] as const;
const DELIMITERS = [",", ";", "\t", "|"];
const MOST_LINES_ABOVE = 30;

const tidy = (text: string): string =>
  stripVTControlCharacters(text)
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\u200b]/gu, "")
    .trim();
const keyOf = (text: string): string => tidy(text).normalize("NFKC").toLowerCase();

/** The line that names the columns, and what parts them. A title may stand above it. */
export function headerIn(lines: readonly string[]): { index: number; delimiter: string; names: string[] } | undefined {
  for (const [index, line] of lines.slice(0, MOST_LINES_ABOVE).entries()) {
    for (const delimiter of DELIMITERS) {
      const names = (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).map((name) =>
        keyOf(name).replace(/^"|"$/g, ""),
      );
      if (COLUMNS.filter((column) => names.includes(column)).length > 1) return { index, delimiter, names };
    }
  }
  return undefined;
}

function secondsIn(text: string): number | string {
  const match = /^(?:(\d+):(?=\d\d:))?(\d+):([0-5]\d(?:[.,]\d+)?)(?: ?([ap])m)?$/.exec(keyOf(text));
  const [, hours, minutes = "", seconds = "", half] = match ?? [];
  if (!match || (hours === undefined ? half !== undefined : Number(minutes) > 59))
    return `found the time ${quote(text)}, expected m:ss or h:mm:ss from the contestant's start`;
  // A spreadsheet may show 0:05:30 as 12:05:30 AM.
  const wholeHours = half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours ?? 0);
  return 3600 * wholeHours + 60 * Number(minutes) + Number(seconds.replace(",", "."));
}

function indexIn(round: readonly Puzzle[], text: string): number | string {
  const number = Number(
    keyOf(text)
      .replace(/^(puzzle|#)/, "")
      .replace(",", "."),
  );
  if (Number.isInteger(number) && number >= 1 && number <= round.length) return number - 1;
  const titled = [...round.keys()].filter((index) => keyOf(round[index].title ?? "\0") === keyOf(text));
  return titled.length === 1
    ? titled[0]
    : `found the puzzle ${quote(text)}, expected a number from 1 to ${round.length}, or one puzzle's title`;
}

/** Reads a table of the keys that were sent. Throws a `PuzzleError` with the line at fault. */
export function readEntries(lines: readonly string[], round: readonly Puzzle[]): Entry[] {
  const header = headerIn(lines);
  let line = (header?.index ?? 0) + 1;
  const refuse = (message: string): never => {
    throw new PuzzleError(message, { line, column: 1 });
  };
  const { index, delimiter, names } =
    header ?? refuse(`expected a first row that names the columns ${listed(COLUMNS)}`);
  const missing = COLUMNS.filter((column) => !names.includes(column));
  if (missing.length > 0)
    refuse(`the first row lacks ${listed(missing.map(quote))}: expected the columns ${listed(COLUMNS)}`);
  const twice = COLUMNS.find((column) => names.indexOf(column) !== names.lastIndexOf(column));
  if (twice) refuse(`two columns are named "${twice}"`);

  // A space before a quote would hide it from the parser.
  const body = lines
    .slice(index + 1)
    .map((text) => (delimiter === "\t" ? text : text.replaceAll(`${delimiter} "`, `${delimiter}"`)));
  const { data, errors } = Papa.parse<string[]>(body.join("\n"), { delimiter, newline: "\n" });
  const spellings = new Map<string, string>();
  let next = line + 1;
  return data.flatMap((cells, row) => {
    line = next;
    next += cells.join("").split("\n").length;
    if (errors.some((error) => error.row === row)) refuse("a quotation mark is not closed, or stands inside a cell");
    const [name, puzzle, typed, time] = COLUMNS.map((column) => tidy(cells[names.indexOf(column)] ?? ""));
    const isRemark = cells.filter((cell) => tidy(cell) !== "").length < 2 || (keyOf(name) === "total" && time === "");
    if (isRemark || (keyOf(name) === "name" && keyOf(puzzle) === "puzzle")) return [];
    if (cells.slice(names.length).some((cell) => tidy(cell) !== ""))
      refuse(
        `found ${plural(cells.length, "cell")}, expected ${names.length}: a key with "${delimiter}" in it needs quotation marks`,
      );
    if (name === "") refuse("found no name");
    if (`${name}${typed}`.includes("\ufffd")) refuse("found bytes that are not text: save the table as UTF-8");
    // These are the two ways to make a spreadsheet keep leading zeros.
    const key = typed.replace(/^'|^="(.*)"$/, "$1");
    if (/^\d[.,]\d+e\+\d+$/i.test(key))
      refuse(`a spreadsheet has turned this key into ${quote(key)}: format its column as text`);
    const [position, seconds] = [indexIn(round, puzzle), key === "" && time === "" ? 0 : secondsIn(time)];
    if (typeof position === "string") return refuse(position);
    if (typeof seconds === "string") return refuse(seconds);
    if (!spellings.has(keyOf(name))) spellings.set(keyOf(name), name);
    return { name: spellings.get(keyOf(name)) ?? name, puzzle: position, key, seconds };
  });
}
