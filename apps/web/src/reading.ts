import { genreOfText, loadGenre } from "@gp/all";
import {
  type Genre,
  hasContent,
  MAX_PUZZLE_BYTES,
  PuzzleError,
  readJson,
  type Sheet,
  splitPuzzles,
  statedGenre,
} from "@gp/genre";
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
  // Spreadsheets save text as UTF-16, with a mark of its byte order.
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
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

/** The puzzles in links, a `.gp` file or its JSON form, each as `.gp` text, and what was left out of them. */
export async function puzzlesIn(
  source: string,
  supplement: Supplement,
): Promise<{ texts: string[]; notes: readonly string[] }> {
  const supplied = suppliedFields(supplement.fields);
  const { isLink, readLink } = await import("@gp/links");
  const lines = source.split(/[\r\n]+/).filter(hasContent);
  if (lines.length > 1 && lines.every((line) => isLink(line) || /^\s*\{.*\}\s*$/.test(line))) {
    const each = await Promise.all(lines.map((line) => puzzlesIn(line, supplement)));
    return { texts: each.flatMap(({ texts }) => texts), notes: each.flatMap(({ notes }) => notes) };
  }
  if (isLink(source)) {
    const shared = await readFragment(/#(set|practise)\/.*/.exec(source.trim())?.[0] ?? "");
    if (shared) return { texts: [shared.text], notes: [] };
    const { text, notes } = await readLink(source.trim(), { loadGenre, genre: supplement.genre, supplied });
    return { texts: [text], notes };
  }
  if (source.trimStart().startsWith("{")) {
    const json = readJson(source);
    const genre = await loadGenre(json.genre);
    const sheet = json.read(genre, supplied);
    return { texts: [genre.print(sheet.puzzle, sheet)], notes: [] };
  }
  const added = Object.entries(supplied).map(([name, value]) => `\n${name}: ${value}`);
  const texts = splitPuzzles(source).map(
    ({ text }) =>
      text + added.join("") + (supplement.genre && !statedGenre(text) ? `\ngenre: ${supplement.genre}` : ""),
  );
  if (texts.length === 0) throw new Error("There is no puzzle in it.");
  return { texts, notes: [] };
}
