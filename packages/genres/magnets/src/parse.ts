import {
  cellsField,
  type Fault,
  type Fields,
  lineField,
  type Puzzle,
  plural,
  regionsField,
  type SolutionKind,
  type Symbols,
  signs,
  symbolSolution,
  wholeNumber,
} from "@gp/genre/rules";
import { cellName, type Grid, makeGrid, type Regions, regionCells } from "@gp/grid";
import { drawSign } from "./draw.js";

export type Pole = "+" | "-";

type Counts = readonly (number | null)[];

export interface Magnets extends Puzzle {
  readonly topPlus: Counts;
  readonly topMinus: Counts;
  readonly leftPlus: Counts;
  readonly leftMinus: Counts;
  /** The plates, of two cells each. */
  readonly regions: Regions;
  readonly grid: Grid<Pole | "x" | null>;
}

export type MagnetsSolution = Symbols<Pole>;

/** What each list of outside clues counts. */
export const COUNTS = [
  { field: "topPlus", side: "top", pole: "+" },
  { field: "topMinus", side: "top", pole: "-" },
  { field: "leftPlus", side: "left", pole: "+" },
  { field: "leftMinus", side: "left", pole: "-" },
] as const;

export const fields: Fields<Magnets> = {
  topPlus: lineField("top", wholeNumber()),
  topMinus: lineField("top", wholeNumber()),
  leftPlus: lineField("left", wholeNumber()),
  leftMinus: lineField("left", wholeNumber()),
  regions: { ...regionsField({ allowsHoles: true }), blank: (size) => makeGrid(size, () => null) },
  grid: cellsField(signs({ "+": [], "-": [], x: ["×"] })),
};

export const solution: SolutionKind<Magnets, MagnetsSolution> = symbolSolution<Magnets, Pole>({
  notation: signs({ "+": [], "-": [] }),
  blanks: signs({ x: ["×"] }),
  palette: () => ["+", "-", "."],
  draw: (pole, cell, puzzle) => (puzzle.grid[cell] === pole ? [] : drawSign(puzzle, cell, pole)),
});

export function faultOf(puzzle: Magnets): Fault | undefined {
  const plate = regionCells(puzzle.regions).find(({ length }) => length !== 2);
  return (
    plate && {
      field: "regions",
      index: plate[0],
      message: `the plate at ${cellName(puzzle, plate[0])} has ${plural(plate.length, "cell")}, expected a domino of 2`,
    }
  );
}
