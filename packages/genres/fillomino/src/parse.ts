import { cellsField, type Fields, type Puzzle, wholeNumber } from "@gp/genre/rules";
import type { Grid } from "@gp/grid";

export interface Fillomino extends Puzzle {
  readonly grid: Grid<number | null>;
}

export const fields: Fields<Fillomino> = {
  grid: cellsField(wholeNumber({ min: 1 })),
};
