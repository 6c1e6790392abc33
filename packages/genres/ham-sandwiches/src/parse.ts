import {
  cellsField,
  type Fault,
  type Fields,
  lineField,
  type Puzzle,
  type SolutionKind,
  type Symbols,
  signs,
  symbolSolution,
  valueField,
  wholeNumber,
} from "@gp/genre/rules";
import { type Grid, SIDES, type Side } from "@gp/grid";
import { drawSign } from "./draw.js";

export type Food = "H" | "B";

export interface HamSandwiches extends Puzzle, Readonly<Record<Side, readonly (number | null)[]>> {
  /** How many there are in every row and column. */
  readonly hams: number;
  readonly breads: number;
  readonly grid: Grid<Food | "x" | null>;
}

export type HamSandwichesSolution = Symbols<Food>;

export const fields: Fields<HamSandwiches> = {
  hams: valueField(wholeNumber()),
  breads: valueField(wholeNumber()),
  top: lineField("top", wholeNumber()),
  bottom: lineField("bottom", wholeNumber()),
  left: lineField("left", wholeNumber()),
  right: lineField("right", wholeNumber()),
  grid: cellsField(signs({ H: [], B: [], x: ["×"] })),
};

export const solution: SolutionKind<HamSandwiches, HamSandwichesSolution> = symbolSolution<HamSandwiches, Food>({
  notation: signs({ H: [], B: [] }),
  blanks: signs({ x: ["×"] }),
  palette: () => ["H", "B", "."],
  draw: (food, cell, puzzle) => (puzzle.grid[cell] === food ? [] : drawSign(puzzle, cell, food)),
  describe: (food) => (food === "H" ? "holds ham" : "holds bread"),
});

export function faultOf(puzzle: HamSandwiches): Fault | undefined {
  if (puzzle.breads >= 2) return undefined;
  for (const side of SIDES) {
    const index = puzzle[side].findIndex((clue) => clue !== null);
    if (index >= 0)
      return {
        field: side,
        index,
        message: `found a clue, but "breads" is ${puzzle.breads}: a sandwich needs at least 2`,
      };
  }
  return undefined;
}
