import { type Heading, printHeading } from "@gp/genre";
import { load } from "../reading.js";
import type { Mode } from "./share-link.js";
import type { Entry, Shelf } from "./shelf.js";

/** The entry for a puzzle's text: the one that it was opened as before, or a new one. Throws if it is no puzzle to solve. */
export async function entryFor(shelf: Shelf, mode: Mode, text: string): Promise<Entry> {
  const own = shelf.list().filter((entry) => entry.mode === mode);
  // A draft that has been edited since is another puzzle.
  if (mode === "set") return own.find((entry) => entry.text === text) ?? shelf.add({ mode, text });
  const { genre, puzzle, progress } = await load(text);
  const origin = genre.print(puzzle, { progress });
  for (const entry of own) {
    if (entry.origin === origin) return entry;
    const isSameGenre = entry.text.startsWith(`genre: ${genre.id}\n`);
    const theirs = !progress && isSameGenre ? await load(entry.text).catch(() => undefined) : undefined;
    if (theirs && genre.print(theirs.puzzle) === origin) return entry;
  }
  return shelf.add({ mode, origin, text: origin });
}

/** Puts a round on the shelf, to be sat. */
export async function addRound(shelf: Shelf, heading: Heading, texts: readonly string[]): Promise<Entry> {
  const sheets = await Promise.all(texts.map(load));
  const round = shelf.add({ mode: "round", text: printHeading(heading) });
  const puzzles = sheets.map(
    ({ genre, puzzle }) => shelf.add({ mode: "practise", round: round.id, text: genre.print(puzzle) }).id,
  );
  shelf.change(round, () => ({ puzzles }));
  return { ...round, puzzles };
}
