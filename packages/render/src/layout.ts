import { type Scene, type SceneItem, shapeOfSymbol } from "@gp/genre/rules";
import {
  type Cell,
  cellAt,
  cells,
  columnOf,
  connectedGroups,
  type Edge,
  edgeStart,
  neighbours,
  type Point,
  pointOf,
  rowOf,
  runsDown,
  type Size,
} from "@gp/grid";
import type { Overlay } from "./overlay.js";

/** One side of a cell. It starts at the top left corner of the cell at `row` and `column`, which may lie outside. */
export interface Segment extends Point {
  readonly runs: "across" | "down";
}

export const itemsOf = (scene: Scene): SceneItem[] => [...scene.items, ...scene.solution];

export function midpointOf(size: Size, edge: Edge): Point {
  const { row, column } = pointOf(size, edgeStart(edge));
  return runsDown(edge) ? { row: row + 0.5, column } : { row, column: column + 0.5 };
}

/** The side that two adjacent cells share. */
export function segmentOf(size: Size, edge: Edge): Segment {
  const { row, column } = pointOf(size, edgeStart(edge));
  return runsDown(edge) ? { row: row + 1, column, runs: "across" } : { row, column: column + 1, runs: "down" };
}

export function cellsOfRectangle(size: Size, corner: Cell, rectangle: Size): Cell[] {
  return cells(rectangle).map((cell) => corner + rowOf(rectangle, cell) * size.columns + columnOf(rectangle, cell));
}

/** The cells that are part of the grid. */
export function presentCells(scene: Scene): Set<Cell> {
  const present = new Set(cells(scene));
  for (const cell of filledCells(scene.items, "void")) present.delete(cell);
  return present;
}

/** The void cells that the grid surrounds. Left blank, one of them would pass for a cell to write in. */
export function holesOf(scene: Scene): Cell[] {
  const voids = new Set(filledCells(scene.items, "void"));
  return connectedGroups(scene, (cell) => voids.has(cell))
    .filter((group) => group.every((cell) => neighbours(scene)[cell].length === 4))
    .flat();
}

/** The sides of some cells: those between two of them, and those around them all. */
export function sidesOf(size: Size, area: ReadonlySet<Cell>): { inner: Segment[]; outer: Segment[] } {
  const [inner, outer]: Segment[][] = [[], []];
  const has = (row: number, column: number): boolean => area.has(cellAt(size, row, column) ?? -1);
  for (const cell of area) {
    const { row, column } = pointOf(size, cell);
    (has(row - 1, column) ? inner : outer).push({ row, column, runs: "across" });
    (has(row, column - 1) ? inner : outer).push({ row, column, runs: "down" });
    if (!has(row + 1, column)) outer.push({ row: row + 1, column, runs: "across" });
    if (!has(row, column + 1)) outer.push({ row, column: column + 1, runs: "down" });
  }
  return { inner, outer };
}

/** The thick lines of a border or a box. */
export function wallsOf(size: Size, item: SceneItem): Segment[] {
  if (item.kind === "border") return [segmentOf(size, item.edge)];
  if (item.kind !== "outline" || item.form !== "box") return [];
  return sidesOf(size, new Set(cellsOfRectangle(size, item.cell, item.size))).outer;
}

export const filledCells = (items: readonly SceneItem[], tone: "shaded" | "blocked" | "void"): Cell[] =>
  items.flatMap((item) => (item.kind === "fill" && item.tone === tone ? item.cell : []));

export const splitCells = (items: readonly SceneItem[]): Cell[] =>
  items.flatMap((item) => (item.kind === "split" ? item.cell : []));

export const withoutKey = (scene: Scene): Scene => ({
  ...scene,
  answerRows: [],
  answerCells: [],
  numbersColumns: false,
});

export const edgesWith = (items: readonly SceneItem[], kind: "link" | "border"): Edge[] =>
  items.flatMap((item) => (item.kind === kind ? item.edge : []));

export const pointsOf = (size: Size, { cells = [], points = [] }: Pick<Overlay, "cells" | "points">): Point[] => [
  ...cells.map((cell) => pointOf(size, cell)),
  ...points,
];

export const keyOf = ({ row, column }: Point): string => `${row},${column}`;

/** The solver's work, less the texts and symbols that would land on a clue. A vague one may be drawn over. */
export function visibleSolution(scene: Scene): SceneItem[] {
  const placeOf = (item: SceneItem): string | undefined =>
    item.kind === "symbol" || (item.kind === "text" && !item.inCorner) ? keyOf(item.at) : undefined;
  const final = scene.items.filter((item) => item.kind !== "symbol" || !shapeOfSymbol(item).isVague);
  const taken = new Set<string | undefined>(final.flatMap((item) => placeOf(item) ?? []));
  return scene.solution.filter((item) => !taken.has(placeOf(item)));
}
