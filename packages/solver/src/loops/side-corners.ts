import { FALSE, type Literal } from "@gp/engine";
import {
  type Cell,
  cellAt,
  columnOf,
  corners,
  type Edge,
  edgeFrom,
  makeGrid,
  perSize,
  rowOf,
  type Size,
} from "@gp/grid";
import type { LoopVariables } from "./variables.js";

/** Two sides that meet at a corner: the upright one, and then the level one. */
export type Sides = readonly [Literal, Literal];

/** A corner of a cell, for a loop along the grid lines. */
export interface Corner {
  /** The cell's own sides there, and its other two. */
  readonly near: Sides;
  readonly far: Sides;
  /** The two sides that lead away from the cell there. */
  readonly outer: Sides;
}

/** Corners are numbered clockwise from the top left. */
export const CORNERS = [0, 1, 2, 3];

export const across = (corner: number): number => (corner + 2) % 4;
const isTop = (corner: number): boolean => corner < 2;
const isLeft = (corner: number): boolean => corner % 3 === 0;

export const cornerName = (corner: number): string =>
  `${isTop(corner) ? "top" : "bottom"} ${isLeft(corner) ? "left" : "right"} corner`;

/** The cell that touches another at just that corner. */
export const beyond = (size: Size, cell: Cell, corner: number): Cell | undefined =>
  cellAt(size, rowOf(size, cell) + (isTop(corner) ? -1 : 1), columnOf(size, cell) + (isLeft(corner) ? -1 : 1));

/** By cell and corner: its two near sides and its two outer ones, as edges of the grid's corners. */
const edgesAtCorners = /* @__PURE__ */ perSize((size) =>
  makeGrid(size, (cell) =>
    CORNERS.map((corner) => {
      const point = cell + rowOf(size, cell) + (isTop(corner) ? 0 : size.columns + 1) + (isLeft(corner) ? 0 : 1);
      const [upright, level] = [
        isTop(corner) ? (["down", "up"] as const) : (["up", "down"] as const),
        isLeft(corner) ? (["right", "left"] as const) : (["left", "right"] as const),
      ];
      return [upright[0], level[0], upright[1], level[1]].map((way): Edge => edgeFrom(corners(size), point, way) ?? -1);
    }),
  ),
);

export function cornerOf(size: Size, { joins }: LoopVariables, cell: Cell, corner: number): Corner {
  const table = edgesAtCorners(size)[cell];
  const own = table[corner];
  const opposite = table[across(corner)];
  return {
    near: [joins[own[0]], joins[own[1]]],
    far: [joins[opposite[0]], joins[opposite[1]]],
    outer: [own[2] < 0 ? FALSE : joins[own[2]], own[3] < 0 ? FALSE : joins[own[3]]],
  };
}
