import { letter, type Notation, optionalSpot, type Spot } from "@gp/genre/rules";
import { makeGrid, pointOf, type Size } from "@gp/grid";
import type { Galaxy } from "./parse.js";

const UNLETTERED = "○";

const circle: Notation<string> = {
  expected: `${UNLETTERED} for a circle, or its letter`,
  options: [UNLETTERED],
  read: (text) => (text === UNLETTERED ? text : letter.read(text)),
  write: (text) => text,
};

/** A circle may stand on the centre of a cell, on a side or on a corner. */
export function spots(galaxies: readonly Galaxy[], { rows, columns }: Size): Spot<readonly Galaxy[]>[] {
  const halves = { rows: 2 * rows - 1, columns: 2 * columns - 1 };
  const byPlace = new Map(galaxies.map((each) => [2 * (each.row * halves.columns + each.column), each]));
  return makeGrid(halves, (place) => {
    const { row, column } = pointOf(halves, place);
    const at = { row: row / 2, column: column / 2 };
    const there = byPlace.get(place);
    return optionalSpot(at, circle, there ? (there.letter ?? UNLETTERED) : null, (typed) => [
      ...galaxies.filter((each) => each !== there),
      ...(typed === null ? [] : [typed === UNLETTERED ? at : { ...at, letter: typed }]),
    ]);
  });
}
