import { genreOfText, loadGenre } from "@gp/all";
import { type Genre, MAX_PUZZLE_BYTES, PuzzleError, readJson, type Sheet, statedGenre } from "@gp/genre";
import { type Gathered, gather } from "@gp/links/input";
import { readFragment } from "./keeping/share-link.js";

export interface Loaded extends Sheet {
  readonly genre: Genre;
}

export async function load(text: string): Promise<Loaded> {
  const genre = await genreOfText(text);
  return { genre, ...genre.read(text) };
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : `${error}`);

export const placedMessageOf = (error: unknown): string =>
  error instanceof PuzzleError ? `Line ${error.line}, column ${error.column}: ${error.message}` : messageOf(error);

export async function textOfFile(file: File): Promise<string> {
  if (file.size > 10 * MAX_PUZZLE_BYTES) throw new Error("The file is too large: the limit is 10 MB.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { getEncoding } = await import("encoding-sniffer/sniffer");
  return new TextDecoder(getEncoding(bytes, { defaultEncoding: "utf-8", maxBytes: 3 })).decode(bytes);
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

/** One puzzle of what was opened, as `.gp` text, or why it cannot be read. */
export type Opened = { readonly text: string; readonly notes: readonly string[] } | { readonly fault: string };

async function textOf({ form, text }: Gathered, { genre: named, fields }: Supplement): Promise<Opened> {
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
    return (await import("@gp/links")).readLink(text, { loadGenre, genre: named, supplied });
  }
  const added = Object.entries(supplied).map(([name, value]) => `\n${name}: ${value}`);
  return { text: text + added.join("") + (named && !statedGenre(text) ? `\ngenre: ${named}` : ""), notes: [] };
}

/** The puzzles in links, a `.gp` file or its JSON form. A fault has its line in the whole, and its puzzle's number. */
export async function puzzlesIn(source: string, supplement: Supplement): Promise<Opened[]> {
  suppliedFields(supplement.fields);
  const gathered = gather(source).filter(({ form }) => form !== "heading");
  if (gathered.length === 0) throw new Error("There is no puzzle in it.");
  const isRound = gathered.length > 1;
  return Promise.all(
    gathered.map(async (each, index) => {
      try {
        const opened = await textOf(each, supplement);
        // A lone draft may be opened to be mended. In a round, only here is its place in the file known.
        if (isRound && "text" in opened) await load(opened.text);
        return opened;
      } catch (error) {
        const placed =
          error instanceof PuzzleError
            ? new PuzzleError(error.message, { line: each.firstLine + error.line - 1, column: error.column })
            : error;
        return { fault: `${isRound ? `Puzzle ${index + 1}. ` : ""}${placedMessageOf(placed)}` };
      }
    }),
  );
}
