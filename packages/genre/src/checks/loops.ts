import {
  cellName,
  cellsBeside,
  cellsWhere,
  corners,
  edgesAround,
  isStraight,
  isTurn,
  type Loop,
  looseEnds,
  type Size,
  strands,
} from "@gp/grid";
import { plural } from "../format/text/errors.js";
import { type AnswerKey, cellByCell, rowKey } from "../keys.js";
import type { Puzzle, Violation } from "../puzzle.js";

export const ONE_LOOP =
  "Draw one closed loop through the centres of adjacent cells. It never crosses or touches itself.";

export const UNBROKEN = "A line never ends or branches: it goes through a cell by two sides, or by none.";

/** The faults against the rules `one-loop` and `unbroken`. */
export function checkOneLoop(size: Size, loop: Loop): Violation[] {
  const rule = "one-loop";
  const ends = looseEnds(size, loop);
  if (ends.length > 0)
    return ends.map((cell) => ({
      rule,
      alsoBreaks: "unbroken",
      message: `The loop breaks off at ${cellName(size, cell)}.`,
      cells: [cell],
    }));
  const loops = strands(size, loop).sort((one, other) => other.length - one.length);
  if (loops.length === 0) return [{ rule, message: "There is no loop.", cells: [] }];
  return loops.length === 1
    ? []
    : [{ rule, message: `There are ${loops.length} separate loops.`, cells: loops.slice(1).flat() }];
}

/** `I` for a straight piece, `L` for a turn, and `offLoop` for any other cell. */
export const loopLetter = (sign: string, offLoop: string): string =>
  isStraight(sign) ? "I" : isTurn(sign) ? "L" : offLoop;

export const loopKey: AnswerKey<Puzzle, Loop> = /* @__PURE__ */ rowKey({
  enter: "a letter for each cell, left to right: I where the loop goes straight, L where it turns, X off the loop",
  freeLetters: "ILX",
  spell: (_, loop) => cellByCell((cell) => loopLetter(loop[cell], "X")),
});

/** The fault against the rule `every-cell`, if there is one. `otherwise` is what else a cell may be: `shaded`. */
export function checkEveryCell(size: Size, loop: Loop, otherwise: string): Violation[] {
  const cells = cellsWhere(loop, (sign) => sign === ".");
  if (cells.length === 0) return [];
  const first = cellName(size, cells[0]);
  const subject = cells.length === 1 ? `${first} is` : `${first} and ${plural(cells.length - 1, "other cell")} are`;
  return [{ rule: "every-cell", message: `${subject} neither on the loop nor ${otherwise}.`, cells }];
}

/** A generator's `refuse`, for a genre that needs no more room than its loop does. */
export const noRoomForLoop = ({ rows, columns }: Size): string | undefined =>
  Math.min(rows, columns) < 2 ? "a loop needs two rows and two columns" : undefined;

/** As `checkOneLoop`, for a loop along the grid lines. */
export function checkSideLoop(size: Size, loop: Loop): Violation[] {
  const cellsAt = (corner: number): number[] =>
    edgesAround(corners(size))[corner].flatMap((side) => cellsBeside(size, side).filter((cell) => cell !== undefined));
  return checkOneLoop(corners(size), loop).map((fault) => ({
    ...fault,
    cells: [...new Set(fault.cells.flatMap(cellsAt))],
  }));
}
