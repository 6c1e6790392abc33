import { DIRECTIONS, type Direction } from "@gp/grid";
import type { Notation } from "./notation.js";

/** A number that points along its row or column. */
export interface Arrow {
  readonly count: number;
  readonly direction: Direction;
}

/** Both in the order of `DIRECTIONS`. */
const LETTERS = "URDL";
const SIGNS = "↑→↓←";

/** Written `2U` or `2↑`, and called the latter. */
export const arrowNotation: Required<Pick<Notation<Arrow>, "name">> & Notation<Arrow> = {
  expected: "a number and its direction (2U, 0R, 1D, 3L)",
  read(text) {
    const [, count, way] = /^(\d{1,3})([URDL↑→↓←])$/i.exec(text) ?? [];
    return way
      ? { count: Number(count), direction: DIRECTIONS[(LETTERS + SIGNS).indexOf(way.toUpperCase()) % 4] }
      : undefined;
  },
  write: ({ count, direction }) => count + LETTERS[DIRECTIONS.indexOf(direction)],
  name: ({ count, direction }) => count + SIGNS[DIRECTIONS.indexOf(direction)],
};
