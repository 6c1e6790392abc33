import {
  cellsField,
  type Fault,
  type Fields,
  lineField,
  type Puzzle,
  type Symbols,
  signs,
  valueField,
  wholeNumber,
} from "@gp/genre/rules";
import { type Grid, SIDES, type Side } from "@gp/grid";

export type Food = "H" | "B";

export const FOOD_NAMES: Readonly<Record<Food, string>> = { H: "ham", B: "bread" };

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
  grid: cellsField({
    ...signs({ H: [], B: [], x: ["×"] }),
    name: (sign) => (sign === "x" ? "cross" : FOOD_NAMES[sign]),
  }),
};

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
