import { type GenreRules, MAX_PUZZLE_BYTES, PuzzleError } from "@gp/genre/rules";
import { isPuzzLink, readPuzzLink } from "./puzzlink/read.js";
import { cleanText } from "./transcript.js";

export interface LinkOptions {
  /** Finds a genre by its id or another of its names, and throws a `PuzzleError` if there is none. */
  loadGenre(name: string): Promise<GenreRules>;
  /** The genre of a link that names none. */
  readonly genre?: string;
  /** Fields that the link may lack, such as a fleet. */
  readonly supplied?: Readonly<Record<string, string>>;
}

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
  const read = isPuzzLink(url) ? readPuzzLink : undefined;
  if (!read) {
    throw new PuzzleError(
      SHORTENED.test(url)
        ? "this link is shortened: open it in a browser first, and give the address that it leads to"
        : "expected a puzz.link or Penpa+ link that holds a puzzle. If this one is shortened, open it in a browser first",
    );
  }
  const { genre, transcript, notes } = await read(url.trimEnd(), options);
  const text = cleanText(genre, transcript, options.supplied);
  if (options.genre === undefined || genre.isNamed(options.genre)) return { text, notes };
  return { text, notes: [...notes, `the link names its own genre, so it is read as ${genre.name}`] };
}
