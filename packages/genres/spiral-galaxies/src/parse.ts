import { type Fault, type Fields, letter, listField, type Notation, type Puzzle, quote } from "@gp/genre/rules";
import { type Point, type Size, times } from "@gp/grid";
import { spots } from "./spots.js";

/** A circle. Its row and column are counted from 0, and a half lies on a grid line. */
export interface Galaxy extends Point {
  /** Where it is left out, the circle takes the letter for its place in reading order. */
  readonly letter?: string;
}

export interface SpiralGalaxies extends Puzzle {
  readonly galaxies: readonly Galaxy[];
}

const GALAXY = /^(?:([^@]+)@)?r(\d{1,6}(?:\.[05])?)c(\d{1,6}(?:\.[05])?)$/i;
const GALAXIES_PER_LINE = 10;

export const placeName = ({ row, column }: Point): string => `r${row + 1}c${column + 1}`;

const galaxy: Notation<Galaxy> = {
  expected: "a circle such as r2c5, r2.5c5 or A@r2.5c5.5",
  read(text) {
    const match = GALAXY.exec(text);
    if (!match) return undefined;
    const [row, column] = [Number(match[2]) - 1, Number(match[3]) - 1];
    if (match[1] === undefined) return { row, column };
    const given = letter.read(match[1]);
    return given === undefined ? undefined : { row, column, letter: given };
  },
  write: (circle) => (circle.letter ? `${circle.letter}@${placeName(circle)}` : placeName(circle)),
};

export const fields: Fields<SpiralGalaxies> = {
  galaxies: {
    ...listField(galaxy),
    blank: () => [],
    spots,
    write: (galaxies) =>
      times(Math.ceil(galaxies.length / GALAXIES_PER_LINE), (line) =>
        galaxies
          .slice(line * GALAXIES_PER_LINE, (line + 1) * GALAXIES_PER_LINE)
          .map(galaxy.write)
          .join(" "),
      ).join("\n"),
  },
};

/** The edge of the grid does not count: a circle there would touch a cell outside. */
export const isInside = ({ rows, columns }: Size, { row, column }: Point): boolean =>
  row >= 0 && row <= rows - 1 && column >= 0 && column <= columns - 1;

export function faultOf(puzzle: SpiralGalaxies): Fault | undefined {
  const { rows, columns, galaxies } = puzzle;
  const index = galaxies.findIndex((circle) => !isInside(puzzle, circle));
  if (index < 0) return undefined;
  const outside = `the circle at ${quote(placeName(galaxies[index]))} lies outside the ${rows}×${columns} grid`;
  return { field: "galaxies", index, message: `${outside}, expected one from r1c1 to r${rows}c${columns}` };
}
