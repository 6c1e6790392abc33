import { type Cell, cellName, type Size } from "./cells.js";
import { lineName, linesFrom } from "./lines.js";
import { type Regions, regionCells } from "./regions.js";

/** A part of the board, with a name that can start a sentence: `row 3`, `the region at r1c1`. */
export interface Place {
  readonly name: string;
  readonly cells: readonly Cell[];
}

/** The rows, and then the columns. */
export const linePlaces = (size: Size): Place[] =>
  (["left", "top"] as const).flatMap((side) =>
    linesFrom(size, side).map((cells, index) => ({ name: lineName(side, index), cells })),
  );

export const regionPlaces = (size: Size, regions: Regions): Place[] =>
  regionCells(regions).map((cells) => ({ name: `the region at ${cellName(size, cells[0])}`, cells }));
