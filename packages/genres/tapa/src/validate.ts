import { checkConnected, checkNo2x2, listed, type Shaded, type Violation } from "@gp/genre/rules";
import { type Cell, cellName, ring, type Size } from "@gp/grid";
import type { Tapa, TapaClue } from "./parse.js";

export function* validate(puzzle: Tapa, shaded: Shaded): Iterable<Violation> {
  for (let cell = 0; cell < shaded.length; cell++) {
    const clue = puzzle.grid[cell];
    if (!clue) continue;
    if (shaded[cell])
      yield { rule: "clue-unshaded", message: `The clue at ${cellName(puzzle, cell)} is shaded.`, cells: [cell] };
    const lengths = runLengths(puzzle, shaded, cell);
    if (fits(clue, lengths)) continue;
    const seen = lengths[0] === 0 ? "no shaded cell" : `runs of ${listed(lengths)}`;
    const cells = [cell, ...ring(puzzle, cell).filter((other) => other !== undefined)];
    yield {
      rule: "clue",
      message: `The clue ${clue.join(",")} at ${cellName(puzzle, cell)} has ${seen} around it.`,
      cells,
    };
  }
  yield* checkConnected(puzzle, (cell) => shaded[cell]);
  yield* checkNo2x2(puzzle, (cell) => shaded[cell]);
}

/** The shaded runs around a cell, shortest first; a single 0 if there are none. */
function runLengths(size: Size, shaded: Shaded, cell: Cell): number[] {
  const around = ring(size, cell);
  const lengths = [0];
  for (const other of around) {
    if (other !== undefined && shaded[other]) lengths[lengths.length - 1]++;
    else lengths.push(0);
  }
  // The ring closes, so its last run goes on into its first.
  if (lengths.length > 1) lengths[0] += lengths.pop() ?? 0;
  const runs = lengths.filter((length) => length > 0);
  return runs.length === 0 ? [0] : runs.sort((one, other) => one - other);
}

function fits(clue: TapaClue, lengths: readonly number[]): boolean {
  const timesIn = (items: TapaClue, item: number | "?"): number =>
    items.reduce((times: number, other) => (other === item ? times + 1 : times), 0);
  return (
    clue.length === lengths.length &&
    clue.every((item) => item === "?" || timesIn(clue, item) <= timesIn(lengths, item))
  );
}

export const cluesOf = (puzzle: Tapa, shaded: Shaded): Partial<Tapa> => ({
  grid: shaded.map((isShaded, cell) => (isShaded ? null : runLengths(puzzle, shaded, cell))),
});
