import { plural, type Shaded, type Violation } from "@gp/genre/rules";
import { type Cell, cellName, type Size, touching } from "@gp/grid";
import type { MyGenre } from "./parse.js";

const shadedAround = (size: Size, shaded: Shaded, cell: Cell): number =>
  touching(size)[cell].filter((other) => shaded[other]).length;

export function* validate(puzzle: MyGenre, shaded: Shaded): Iterable<Violation> {
  for (const [cell, number] of puzzle.grid.entries()) {
    if (number === null) continue;
    const name = `The ${number} at ${cellName(puzzle, cell)}`;
    const found = shadedAround(puzzle, shaded, cell);
    if (shaded[cell]) yield { rule: "clue-unshaded", message: `${name} is shaded.`, cells: [cell] };
    if (found !== number)
      yield { rule: "number", message: `${name} touches ${plural(found, "shaded cell")}.`, cells: [cell] };
  }
}

export const cluesOf = (puzzle: MyGenre, shaded: Shaded): Partial<MyGenre> => ({
  grid: shaded.map((isShaded, cell) => (isShaded ? null : shadedAround(puzzle, shaded, cell))),
});
