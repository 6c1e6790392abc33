import { genreOfText, loadGenre } from "@gp/all";
import {
  type Genre,
  type Heading,
  MAX_PUZZLE_BYTES,
  PuzzleError,
  readHeading,
  readJson,
  readWorkpiece,
  statedGenre,
  type Workpiece,
} from "@gp/genre";
import { type Gathered, gather } from "@gp/links/input";
import { readFragment } from "./keeping/share-link.js";

export interface Loaded extends Workpiece {
  readonly genre: Genre;
}

export async function load(text: string): Promise<Loaded> {
  const genre = await genreOfText(text);
  return { genre, ...genre.read(text) };
}

/** As `load`, but the layout may be unfinished. */
export async function loadDraft(text: string): Promise<Loaded> {
  const genre = await genreOfText(text);
  return { genre, ...readWorkpiece(genre, text) };
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : `${error}`);

export const placedMessageOf = (error: unknown): string =>
  error instanceof PuzzleError ? `Line ${error.line}, column ${error.column}: ${error.message}` : messageOf(error);

export async function textOfFile(file: File): Promise<string> {
  if (file.size > 10 * MAX_PUZZLE_BYTES) throw new Error("The file is too large: the limit is 10 MB.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { getEncoding } = await import("encoding-sniffer/sniffer");
  const text = new TextDecoder(getEncoding(bytes, { defaultEncoding: "utf-8", maxBytes: 3 })).decode(bytes);
  if (text.includes("\0"))
    throw new Error("This is not a text file: expected a .gp file, its JSON form, or a list of links.");
  return text;
}

/** What a link or a text may leave unsaid. */
export interface Supplement {
  readonly genre?: string;
  /** Lines such as `fleet: 4 3 2`. */
  readonly fields: string;
}

function suppliedFields(lines: string): Record<string, string> {
  const entries = lines.split("\n").flatMap((line) => {
    const [, name, value] = /^([^:=]+)[:=](.*)$/.exec(line) ?? [];
    if (name) return [[name.trim(), value.trim()]];
    if (line.trim() !== "") throw new Error('Expected each added field in the form "fleet: 4 3 2".');
    return [];
  });
  return Object.fromEntries(entries);
}

interface Readable {
  /** A `.gp` file. */
  readonly text: string;
  readonly notes: readonly string[];
}

/** One puzzle of what was opened, with what to call it, or why it cannot be read. */
export type Opened = (Readable & { readonly name: string }) | { readonly fault: string };

const CONTROLS = {
  genre: "under “What it leaves unsaid”",
  field: (name: string) => `write “${name}: …” under “What it leaves unsaid”`,
};

export const nameOf = ({ genre, puzzle }: Loaded): string =>
  puzzle.title ? `${puzzle.title} (${genre.name})` : genre.name;

async function textOf({ form, text }: Gathered, { genre: named, fields }: Supplement): Promise<Readable> {
  const supplied = suppliedFields(fields);
  if (form === "unreadable") throw new PuzzleError(text);
  if (form === "json") {
    const json = readJson(text);
    const genre = await loadGenre(json.genre);
    const sheet = json.read(genre, supplied);
    return { text: genre.print(sheet.puzzle, sheet), notes: [] };
  }
  if (form === "link") {
    const shared = await readFragment(/#(set|practise)\/.*/.exec(text.replace(/\s|\.$/g, ""))?.[0] ?? "");
    if (shared) return { text: shared.text, notes: [] };
    return (await import("@gp/links")).readLink(text, { loadGenre, genre: named, supplied, controls: CONTROLS });
  }
  const added = Object.entries(supplied).map(([name, value]) => `\n${name}: ${value}`);
  return { text: text + added.join("") + (named && !statedGenre(text) ? `\ngenre: ${named}` : ""), notes: [] };
}

/**
 * The puzzles in links, a `.gp` file or its JSON form, each read by `read`. A fault has its line in the whole, and its
 * puzzle's number.
 */
export async function roundIn(
  source: string,
  supplement: Supplement,
  read = load,
): Promise<{ heading: Heading; puzzles: Opened[] }> {
  suppliedFields(supplement.fields);
  const gathered = gather(source);
  const heading = gathered[0]?.form === "heading" ? readHeading(gathered.splice(0, 1)[0].text) : {};
  if (gathered.length === 0) throw new Error("There is no puzzle in it.");
  const puzzles = gathered.map(async (each, index): Promise<Opened> => {
    try {
      const opened = await textOf(each, supplement);
      return { ...opened, name: nameOf(await read(opened.text)) };
    } catch (error) {
      const placed =
        error instanceof PuzzleError
          ? new PuzzleError(error.message, { line: each.firstLine + error.line - 1, column: error.column })
          : error;
      return { fault: `${gathered.length > 1 ? `Puzzle ${index + 1}. ` : ""}${placedMessageOf(placed)}` };
    }
  });
  return { heading, puzzles: await Promise.all(puzzles) };
}
