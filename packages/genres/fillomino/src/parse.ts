import { bordersField, cellsField, type Fields, type Puzzle, wholeNumber } from "@gp/genre/rules";
import type { Edge, Grid } from "@gp/grid";

export interface Fillomino extends Puzzle {
  readonly grid: Grid<number | null>;
  /** The edges across which a border is given. */
  readonly borders?: readonly Edge[] | undefined;
}

export const fields: Fields<Fillomino> = {
  grid: cellsField(wholeNumber({ min: 1 })),
  borders: bordersField(),
};
