import { cellsField, type Fields, letter, lineField, type Puzzle, wholeNumber } from "@gp/genre/rules";
import type { Grid } from "@gp/grid";

type Counts = readonly (number | null)[];

export interface Countries extends Puzzle {
  readonly top: Counts;
  readonly bottom: Counts;
  readonly left: Counts;
  readonly right: Counts;
  readonly grid: Grid<string | null>;
}

export const fields: Fields<Countries> = {
  top: lineField("top", wholeNumber()),
  bottom: lineField("bottom", wholeNumber()),
  left: lineField("left", wholeNumber()),
  right: lineField("right", wholeNumber()),
  // Letters are layout: without one, its region could not exist.
  grid: cellsField(letter, () => false),
};
