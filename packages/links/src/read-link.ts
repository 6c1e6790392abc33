import { MAX_PUZZLE_BYTES, PuzzleError } from "@gp/genre/rules";
import type { LinkOptions } from "./importing.js";
import { isPenpaLink } from "./penpa/envelope.js";
import { readPenpaLink } from "./penpa/read.js";
import { isPuzzLink, readPuzzLink } from "./puzzlink/read.js";

export interface LinkReading {
  /** The puzzle as a `.gp` file. */
  readonly text: string;
  /** What the link holds and the puzzle does not. */
  readonly notes: readonly string[];
}

const SHORTENERS = String.raw`(tinyurl\.com|bit\.ly|git\.io|t\.co|goo\.gl|is\.gd|t\.ly|rb\.gy|cutt\.ly|shorturl\.at)/`;
const SHORTENED = new RegExp(String.raw`^\s*(\w+://)?(www\.)?${SHORTENERS}`, "i");
// Without a scheme it takes a query or a fragment to tell an address from the path of a file.
const ADDRESS = /^\s*([a-z][a-z\d+.-]{0,30}:\/\/|www\.|[\w.-]{1,200}\.[a-z]{2,20}\/[\w./-]{0,200}[?#])/i;

/** Whether the text starts like a URL, be it one that `readLink` takes or not. */
export const isLink = (text: string): boolean => ADDRESS.test(text) || SHORTENED.test(text);

/** Turns a puzz.link or Penpa+ URL into a `.gp` file, or throws a `PuzzleError`. Nothing is requested over the network. */
export async function readLink(url: string, options: LinkOptions): Promise<LinkReading> {
  if (url.length > MAX_PUZZLE_BYTES) throw new PuzzleError("the link is too long: the limit is 1 MB");
  const read = isPuzzLink(url) ? readPuzzLink : isPenpaLink(url) ? readPenpaLink : undefined;
  if (!read) {
    throw new PuzzleError(
      SHORTENED.test(url)
        ? "this link is shortened: open it in a browser first, and give the address that it leads to"
        : "expected a puzz.link or Penpa+ link that holds a puzzle. If this one is shortened, open it in a browser first",
    );
  }
  const { genre, sheet, notes } = await read(url.trimEnd(), options);
  const text = genre.print(sheet.puzzle, sheet);
  if (options.genre === undefined || genre.isNamed(options.genre)) return { text, notes };
  return { text, notes: [...notes, `the link names its own genre, so it is read as ${genre.name}`] };
}
