import { lastDigit, type Scene } from "@gp/genre/rules";
import { type Point, times } from "@gp/grid";
import { itemsOf } from "../layout.js";
import { drawLegend } from "./legend.js";
import type { Palette } from "./palette.js";
import { centreOf, figure, lettering, type Position, SVG_PITCH } from "./shapes.js";

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const LEAST_LEGEND_ROOM = 7.5 * SVG_PITCH;

/** The grid, with a cell's room for each outside clue and each of the points. */
export function boundsAround(scene: Scene, points: readonly Point[] = []): Bounds {
  const places = itemsOf(scene).flatMap((item) => ("at" in item ? item.at : []));
  const bounds = { left: 0, top: 0, right: scene.columns * SVG_PITCH, bottom: scene.rows * SVG_PITCH };
  for (const { row, column } of [...places, ...points]) {
    bounds.left = Math.min(bounds.left, column * SVG_PITCH);
    bounds.top = Math.min(bounds.top, row * SVG_PITCH);
    bounds.right = Math.max(bounds.right, (column + 1) * SVG_PITCH);
    bounds.bottom = Math.max(bounds.bottom, (row + 1) * SVG_PITCH);
  }
  return bounds;
}

/** What lies beyond the clues: arrows to the left, column numbers above, and the legend below. */
export function drawMargins(
  scene: Scene,
  inner: Bounds,
  palette: Palette,
  coordinates = false,
): { markup: string[]; bounds: Bounds } {
  const bounds = { ...inner };
  const arrows = scene.answerRows.map((row) => {
    const tip = { x: inner.left - 7, y: centreOf({ row, column: 0 }).y };
    const steps = scene.gridLines === "boxes" ? "l-6-4.5v3h-7v3h7v3z" : "l-9-7v4.5h-10v5h10v4.5z";
    return figure({ ...tip, x: tip.x + (scene.gridLines === "boxes" ? 6 : 0) }, steps, { fill: palette.faint });
  });
  if (arrows.length > 0) bounds.left -= 26;
  const small = { size: 12, colour: palette.faint };
  const numbers = times(scene.numbersColumns || coordinates ? scene.columns : 0, (column) => {
    const at = { x: centreOf({ row: 0, column }).x, y: inner.top - 12 };
    return lettering(at, coordinates ? `c${column + 1}` : lastDigit(column + 1), small);
  });
  if (numbers.length > 0) bounds.top -= 20;
  if (coordinates) {
    const placeOf = (row: number): Position => ({ x: bounds.left - 15, y: centreOf({ row, column: 0 }).y });
    numbers.push(...times(scene.rows, (row) => lettering(placeOf(row), `r${row + 1}`, small)));
    bounds.left -= 26;
  }
  if (!scene.legend) return { markup: [...arrows, ...numbers], bounds };
  const room = Math.max(inner.right, LEAST_LEGEND_ROOM);
  const { markup, end } = drawLegend(scene.legend, { x: 0, y: inner.bottom + 14 }, room, palette);
  return {
    markup: [...arrows, ...numbers, ...markup],
    bounds: { ...bounds, right: Math.max(bounds.right, end.x), bottom: end.y },
  };
}
