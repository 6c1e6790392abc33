import { cellsField, type Fields, type Puzzle, wholeNumber } from "@gp/genre/rules";
import type { Grid } from "@gp/grid";

export interface MyGenre extends Puzzle {
  readonly grid: Grid<number | null>;
}

export const fields: Fields<MyGenre> = { grid: cellsField(wholeNumber({ max: 8 })) };
