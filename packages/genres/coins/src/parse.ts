import { cellsField, type Fields, lineField, listField, type Puzzle, wholeNumber } from "@gp/genre/rules";
import type { Grid } from "@gp/grid";

export interface Coins extends Puzzle {
  readonly coins: readonly number[];
  readonly top: readonly (number | null)[];
  readonly left: readonly (number | null)[];
  readonly grid: Grid<number | null>;
}

export const coin = wholeNumber();
const total = wholeNumber({ max: 999_999_999 });

export const fields: Fields<Coins> = {
  coins: listField(coin, { distinct: true }),
  top: lineField("top", total),
  left: lineField("left", total),
  grid: cellsField(coin),
};
