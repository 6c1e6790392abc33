import type { Clue, Genre, Puzzle } from "@gp/genre";
import { type Random, SYMMETRIES, type Symmetry, transformCell } from "@gp/grid";

const named = (...names: string[]): Symmetry[] => SYMMETRIES.filter(({ name }) => names.includes(name));

/** The images that each kind of symmetry ties a cell to. */
export const CLUE_SYMMETRIES = {
  none: [],
  rotational: named("half turn"),
  mirror: named("left-right mirror"),
  full: named("half turn", "left-right mirror", "top-bottom mirror"),
} satisfies Record<string, Symmetry[]>;

export type ClueSymmetry = keyof typeof CLUE_SYMMETRIES;

const isOutside = <P extends Puzzle>(genre: Genre<P>, clue: Clue): boolean =>
  genre.fields.get(clue.field)?.shape.kind === "line";

/**
 * The clues in groups that stay or go together, in the order in which to try dropping them: givens before outside
 * clues, as in printed puzzles. `unmatched` are the clues whose mirror images cannot be clues.
 */
export function clueGroups<P extends Puzzle>(
  genre: Genre<P>,
  puzzle: P,
  symmetry: ClueSymmetry,
  random: Random,
): { groups: Clue[][]; unmatched: Clue[] } {
  const clues = random.shuffled(genre.clues(puzzle));
  const inside = new Map(
    clues.filter((clue) => !isOutside(genre, clue)).map((clue) => [`${clue.field} ${clue.cells[0]}`, clue]),
  );
  const groups: Clue[][] = [];
  const unmatched: Clue[] = [];
  for (const [place, clue] of inside) {
    const images = CLUE_SYMMETRIES[symmetry].map(
      (each) => `${clue.field} ${transformCell(puzzle, clue.cells[0], each)}`,
    );
    const places = new Set([place, ...images]);
    const group = [...places].flatMap((each) => inside.get(each) ?? []);
    for (const each of places) inside.delete(each);
    if (group.length === places.size) groups.push(group);
    else unmatched.push(...group);
  }
  return { groups: [...groups, ...clues.filter((clue) => isOutside(genre, clue)).map((clue) => [clue])], unmatched };
}

/**
 * The items that are needed: `holds` is true of them, and of none of their subsets with one left out. It must be
 * true of all the items, and stay true as items are added. Runs of items are tried at once while that succeeds.
 */
export function necessary<T>(items: readonly T[], holds: (kept: readonly T[], dropped: readonly T[]) => boolean): T[] {
  const kept: T[] = [];
  const dropped: T[] = [];
  for (let next = 0, stride = 1; next < items.length; ) {
    const tried = items.slice(next, next + stride);
    if (holds([...kept, ...items.slice(next + stride)], [...dropped, ...tried])) {
      dropped.push(...tried);
      next += stride++;
    } else if (stride > 1) stride = 1;
    else kept.push(items[next++]);
  }
  return kept;
}
