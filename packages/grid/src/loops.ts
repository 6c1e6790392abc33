import { type Cell, cellsWhere, type Grid, makeGrid, type Size } from "./cells.js";
import { connectedGroups } from "./connectivity.js";
import { DIRECTIONS, type Direction, opposite, step } from "./directions.js";
import { type Edge, edgeBetween, edgeFrom } from "./edges.js";

export type LoopPiece = "─" | "│" | "┌" | "┐" | "└" | "┘";

/** A piece in each cell of the loop, and any other sign in the cells off it. The pieces need not fit together. */
export type Loop = Grid<string>;

const NO_EXITS: readonly Direction[] = [];
const EXITS = new Map<string, readonly Direction[]>([
  ["─", ["right", "left"]],
  ["│", ["up", "down"]],
  ["┌", ["right", "down"]],
  ["┐", ["down", "left"]],
  ["└", ["up", "right"]],
  ["┘", ["up", "left"]],
]);

export const LOOP_PIECES = [...EXITS.keys()] as readonly LoopPiece[];

/** The two directions in which a piece leaves its cell; none for any other sign. */
export const exitsOf = (sign: string): readonly Direction[] => EXITS.get(sign) ?? NO_EXITS;
export const isStraight = (sign: string): boolean => sign === "─" || sign === "│";
export const isTurn = (sign: string): boolean => sign === "┌" || sign === "┐" || sign === "└" || sign === "┘";
export const isOnLoop = (sign: string): boolean => isStraight(sign) || isTurn(sign);

/** The piece that leaves its cell in exactly these directions, if there is one. */
export function pieceWith(exits: readonly Direction[]): LoopPiece | undefined {
  if (exits.length !== 2) return undefined;
  const has = (direction: Direction): boolean => exits[0] === direction || exits[1] === direction;
  if (has("up")) return has("down") ? "│" : has("left") ? "┘" : "└";
  if (has("down")) return has("left") ? "┐" : "┌";
  return "─";
}

/** Draws a set of edges as pieces. A cell with any other number of edges than two is `.`. */
export function loopFromEdges(size: Size, isDrawn: (edge: Edge) => boolean): string[] {
  return makeGrid(size, (cell) => {
    const exits = DIRECTIONS.filter((direction) => {
      const edge = edgeFrom(size, cell, direction);
      return edge !== undefined && isDrawn(edge);
    });
    return pieceWith(exits) ?? ".";
  });
}

/** The cell that a piece leads to in one direction, if the piece there leads back. */
export function follow(size: Size, loop: Loop, cell: Cell, direction: Direction): Cell | undefined {
  if (!exitsOf(loop[cell]).includes(direction)) return undefined;
  const next = step(size, cell, direction);
  return next !== undefined && exitsOf(loop[next]).includes(opposite(direction)) ? next : undefined;
}

/** The edges along which two pieces meet. */
export function loopEdges(size: Size, loop: Loop): Edge[] {
  const found: Edge[] = [];
  for (let cell = 0; cell < loop.length; cell++) {
    if (follow(size, loop, cell, "right") !== undefined) found.push(2 * cell);
    if (follow(size, loop, cell, "down") !== undefined) found.push(2 * cell + 1);
  }
  return found;
}

/** The cells whose piece runs out of the grid, or into a cell that does not carry it on. */
export const looseEnds = (size: Size, loop: Loop): Cell[] =>
  cellsWhere(loop, (sign, cell) => exitsOf(sign).some((exit) => follow(size, loop, cell, exit) === undefined));

/** The cells of each separate line, closed or not. */
export function strands(size: Size, loop: Loop): Cell[][] {
  const drawn = new Array<boolean>(2 * loop.length).fill(false);
  for (const edge of loopEdges(size, loop)) drawn[edge] = true;
  return connectedGroups(
    size,
    (cell) => isOnLoop(loop[cell]),
    (one, other) => drawn[edgeBetween(size, one, other)],
  );
}
