import { genreOfText, loadGenre } from "@gp/all";
import { type Genre, hasContent, PuzzleError, readHeading, readJson, type Sheet } from "@gp/genre";
import type { Options } from "../options.js";
import type { Item } from "./items.js";

/** A puzzle that has been read. */
export interface Loaded extends Sheet {
  readonly genre: Genre;
  /** Where it stands in the input. */
  readonly place: string;
  /** When reading began, after the genre's code was loaded. */
  readonly startedAt: number;
}

/** Bytes that were not UTF-8 would otherwise pass into a title or a word unnoticed. */
function refuseUndecoded(text: string): void {
  if (!text.includes("\ufffd") && !text.includes("\0")) return;
  text.split("\n").forEach((line, index) => {
    const column = line.replace("\0", "\ufffd").indexOf("\ufffd") + 1;
    if (column === 0 || !hasContent(line)) return;
    throw new PuzzleError("found bytes that are not text, expected UTF-8, or UTF-16 with a byte-order mark", {
      line: index + 1,
      column,
    });
  });
}

/** Errors have their place within the item's own text. */
export async function load(item: Item, options: Options, plugins: readonly Genre[]): Promise<Loaded> {
  const place = item.firstLine > 1 ? `${item.source}:${item.firstLine}` : item.source;
  const timed = (genre: Genre, read: () => Sheet): Loaded => {
    const startedAt = performance.now();
    return { genre, place, startedAt, ...read() };
  };
  if (item.form === "unreadable") throw new PuzzleError(item.text);
  refuseUndecoded(item.text);
  if (item.form === "heading") readHeading(item.text);
  if (item.form === "json") {
    const json = readJson(item.text);
    const genre = await loadGenre(json.genre, { plugins });
    return timed(genre, () => json.read(genre, options.set));
  }
  if (item.form === "gp") {
    const genre = await genreOfText(item.text, { plugins, fallback: options.genre ?? options.set?.genre });
    return timed(genre, () => genre.read(item.text, options.set));
  }
  const { readLink } = await import("@gp/links");
  const { text, notes } = await readLink(item.text, {
    loadGenre: (name) => loadGenre(name, { plugins }),
    genre: options.genre,
    supplied: options.set,
  });
  const genre = await genreOfText(text, { plugins });
  try {
    return timed(genre, () => ({ ...genre.read(text, options.set), notes }));
  } catch (error) {
    // The place is in text that the user never saw.
    throw error instanceof PuzzleError ? new PuzzleError(error.message, undefined, error.suppliedField) : error;
  }
}
