import {
  type Fields,
  filledField,
  lineField,
  listField,
  orEmpty,
  type Puzzle,
  type Symbols,
  valueField,
  wholeNumber,
} from "@gp/genre/rules";
import { type Grid, makeGrid } from "@gp/grid";

export interface Pills extends Puzzle {
  /** The value of each pill: the number of dots inside it. */
  readonly pills: readonly number[];
  readonly length: number;
  readonly top: readonly (number | null)[];
  readonly left: readonly (number | null)[];
  /** The dots in each cell. */
  readonly grid: Grid<number>;
}

/** Each cell holds the value of its pill. */
export type PillsSolution = Symbols<number>;

export const fields: Fields<Pills> = {
  pills: listField(wholeNumber(), { distinct: true }),
  length: valueField(wholeNumber({ min: 1 }), 3),
  top: lineField("top", wholeNumber()),
  left: lineField("left", wholeNumber()),
  grid: {
    ...filledField({ ...orEmpty(wholeNumber(), 0), write: String }),
    absent: (size) => makeGrid(size, () => 0),
  },
};
