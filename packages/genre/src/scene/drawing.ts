import { borderEdges, type Cell, cellsWhere, type Point, pointOf, type Regions, type Side, type Size } from "@gp/grid";
import type { SceneItem, SceneSymbol } from "./scene.js";
import { nearestSymbol, type SymbolShape } from "./shapes.js";

export const textIn = (size: Size, cell: Cell, text: string | number): SceneItem => ({
  kind: "text",
  at: pointOf(size, cell),
  text: `${text}`,
});

/** A plain symbol by name, or a shape of the genre's own. */
export function symbolIn(
  size: Size,
  cell: Cell,
  symbol: SceneSymbol | SymbolShape,
  label?: string | number,
): SceneItem {
  const emblem = typeof symbol === "string" ? { symbol } : { symbol: nearestSymbol(symbol), shape: symbol };
  return { kind: "symbol", at: pointOf(size, cell), ...emblem, ...(label === undefined ? {} : { label: `${label}` }) };
}

/** Draws each entry of a grid or a list that is not empty. */
export function drawEach<T>(
  entries: readonly (T | null)[],
  draw: (entry: T, index: number) => SceneItem | SceneItem[],
): SceneItem[] {
  return entries.flatMap((entry, index) => (entry === null ? [] : draw(entry, index)));
}

/** Thick borders, with the cells in no region blocked. */
export function drawRegions(size: Size, regions: Regions): SceneItem[] {
  return [
    ...cellsWhere(regions, (region) => region === null).map(
      (cell): SceneItem => ({ kind: "fill", cell, tone: "blocked" }),
    ),
    ...borderEdges(size, regions).map((edge): SceneItem => ({ kind: "border", edge })),
  ];
}

/** The place outside the grid beside a row or column. `distance` 1 is next to the grid. */
export function outside(size: Size, side: Side, index: number, distance = 1): Point {
  if (side === "top") return { row: -distance, column: index };
  if (side === "left") return { row: index, column: -distance };
  return side === "bottom"
    ? { row: size.rows - 1 + distance, column: index }
    : { row: index, column: size.columns - 1 + distance };
}

export function drawOutside(
  size: Size,
  side: Side,
  clues: readonly (string | number | null)[],
  distance = 1,
): SceneItem[] {
  return drawEach(clues, (clue, index) => ({
    kind: "text",
    at: outside(size, side, index, distance),
    text: `${clue}`,
  }));
}
