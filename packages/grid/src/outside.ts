import type { Size } from "./cells.js";
import { lineName, linesFrom, type Side } from "./lines.js";
import type { Place } from "./places.js";

const BESIDE = { top: "above", bottom: "below", left: "left of", right: "right of" };

/** Something for each side of the grid. */
export const bySide = <T>(make: (side: Side) => T): Record<Side, T> => ({
  top: make("top"),
  bottom: make("bottom"),
  left: make("left"),
  right: make("right"),
});

/** `above column 2`, `left of row 3`. */
export const besideLine = (side: Side, index: number): string => `${BESIDE[side]} ${lineName(side, index)}`;

/** The line that a clue outside the grid looks along, by the clue's name: `the 3 above column 2`. */
export const outsidePlace = (size: Size, side: Side, index: number, clue: string | number): Place => ({
  name: `the ${clue} ${besideLine(side, index)}`,
  cells: linesFrom(size, side)[index],
});
