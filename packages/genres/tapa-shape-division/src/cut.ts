import { type Cell, columnsOf, rowsOf, type Size } from "@gp/grid";

// Both halves are connected, so one line parts them, and runs from rim to rim. This is what follows from that.

export interface RimGap {
  readonly cells: readonly [Cell, Cell];
  /**
   * With no 2×2 square on either side, the line passes every inner corner. Where those are odd in number, and coloured
   * as a chessboard, the first and the last have the commoner colour. This gap leads to one of the other colour.
   */
  readonly isOffColour: boolean;
}

/** Where the line could meet the rim. */
export function rimGaps(size: Size): RimGap[] {
  const isEven = size.rows % 2 === 0 && size.columns % 2 === 0;
  return [rowsOf(size), columnsOf(size)]
    .flatMap((lines) => [lines[0], lines[lines.length - 1]])
    .flatMap((side) =>
      side
        .slice(1)
        .map((cell, place): RimGap => ({ cells: [side[place], cell], isOffColour: isEven && place % 2 === 1 })),
    );
}
