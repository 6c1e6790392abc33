import { type Cell, cellCount, cellsWhere, type Grid, type Size, times } from "./cells.js";
import { connectedGroups } from "./connectivity.js";
import { DIRECTIONS, type Direction, opposite, step } from "./directions.js";
import { type Edge, edgeBetween, edgeEnd, edgeStart, edges, runsDown } from "./edges.js";

export type LoopPiece = "─" | "│" | "┌" | "┐" | "└" | "┘";

/** A piece in each cell of the loop, and any other sign in the cells off it. The pieces need not fit together. */
export type Loop = Grid<string>;

// A piece's exits as bits, in the order of `DIRECTIONS`.
const UP = 1;
const RIGHT = 2;
const DOWN = 4;
const LEFT = 8;

export const LOOP_PIECES: readonly LoopPiece[] = ["─", "│", "┌", "┐", "└", "┘"];

function exitBits(sign: string): number {
  switch (sign) {
    case "─":
      return LEFT | RIGHT;
    case "│":
      return UP | DOWN;
    case "┌":
      return RIGHT | DOWN;
    case "┐":
      return DOWN | LEFT;
    case "└":
      return UP | RIGHT;
    case "┘":
      return UP | LEFT;
    default:
      return 0;
  }
}

const EXITS_BY_BITS = /* @__PURE__ */ times(16, (bits) => DIRECTIONS.filter((_, place) => bits & (1 << place)));
const SIGNS_BY_BITS = /* @__PURE__ */ times(16, (bits) => LOOP_PIECES.find((piece) => exitBits(piece) === bits) ?? ".");

/** The two directions in which a piece leaves its cell; none for any other sign. */
export const exitsOf = (sign: string): readonly Direction[] => EXITS_BY_BITS[exitBits(sign)];
export const isStraight = (sign: string): boolean => sign === "─" || sign === "│";
export const isTurn = (sign: string): boolean => !isStraight(sign) && isOnLoop(sign);
export const isOnLoop = (sign: string): boolean => exitBits(sign) !== 0;

/** The piece that leaves its cell in exactly these directions, or `.` if there is none. */
export const pieceWith = (exits: readonly Direction[]): string =>
  SIGNS_BY_BITS[exits.reduce((all, exit) => all | (1 << DIRECTIONS.indexOf(exit)), 0)];

/** For each cell, the bits of the directions in which its edges are drawn. */
function drawnBits(size: Size, isDrawn: (edge: Edge) => boolean): number[] {
  const bits = new Array<number>(cellCount(size)).fill(0);
  for (const edge of edges(size)) {
    if (!isDrawn(edge)) continue;
    bits[edgeStart(edge)] |= runsDown(edge) ? DOWN : RIGHT;
    bits[edgeEnd(size, edge)] |= runsDown(edge) ? UP : LEFT;
  }
  return bits;
}

/** Draws a set of edges as pieces. A cell with any other number of edges than two is `.`. */
export const loopFromEdges = (size: Size, isDrawn: (edge: Edge) => boolean): string[] =>
  drawnBits(size, isDrawn).map((bits) => SIGNS_BY_BITS[bits]);

/** The cell that a piece leads to in one direction, if the piece there leads back. */
export function follow(size: Size, loop: Loop, cell: Cell, direction: Direction): Cell | undefined {
  if (!exitsOf(loop[cell]).includes(direction)) return undefined;
  const next = step(size, cell, direction);
  return next !== undefined && exitsOf(loop[next]).includes(opposite(direction)) ? next : undefined;
}

/** Tells whether two pieces meet along an edge. */
function meetingIn(size: Size, loop: Loop): (edge: Edge) => boolean {
  const bits = loop.map(exitBits);
  return (edge) =>
    (bits[edgeStart(edge)] & (runsDown(edge) ? DOWN : RIGHT)) !== 0 &&
    (bits[edgeEnd(size, edge)] & (runsDown(edge) ? UP : LEFT)) !== 0;
}

/** The edges along which two pieces meet. */
export const loopEdges = (size: Size, loop: Loop): Edge[] => edges(size).filter(meetingIn(size, loop));

/** The cells whose piece runs out of the grid, or into a cell that does not carry it on. */
export const looseEnds = (size: Size, loop: Loop): Cell[] =>
  cellsWhere(drawnBits(size, meetingIn(size, loop)), (bits, cell) => bits !== exitBits(loop[cell]));

/** The cells of each separate line, closed or not. */
export function strands(size: Size, loop: Loop): Cell[][] {
  const meet = meetingIn(size, loop);
  return connectedGroups(
    size,
    (cell) => isOnLoop(loop[cell]),
    (one, other) => meet(edgeBetween(size, one, other)),
  );
}
