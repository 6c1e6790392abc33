import type { SceneItem } from "@gp/genre/rules";
import { type Cell, pointOf } from "@gp/grid";
import { cellsOfRectangle, edgesWith, filledCells, itemsOf, type Segment, segmentOf, sidesOf } from "../layout.js";
import type { Board } from "./board.js";
import type { Tone } from "./canvas.js";

const nameOf = ({ row, column, runs }: Segment): string => `${row},${column},${runs}`;

/** Shaded and blocked cells, and capsules. Neighbours run together unless a border parts them. */
export function drawFills(board: Board): void {
  const { scene } = board;
  const borders = new Set(edgesWith(itemsOf(scene), "border").map((edge) => nameOf(segmentOf(scene, edge))));
  const fill = (area: readonly Cell[], sign: string, tone: Tone): void => {
    for (const cell of area) board.fill(pointOf(scene, cell), sign, tone);
    for (const side of sidesOf(scene, new Set(area)).inner) {
      const { row, column, runs } = side;
      const gap = runs === "across" ? { row: row - 0.5, column } : { row, column: column - 0.5 };
      if (!borders.has(nameOf(side))) board.fill(gap, sign, tone);
    }
  };
  const draw = (items: readonly SceneItem[], tone: Tone): void => {
    fill(filledCells(items, "blocked"), "▒", "faint");
    fill(filledCells(items, "shaded"), "█", tone);
    for (const item of items) {
      if (item.kind === "outline" && item.form === "capsule") {
        fill(cellsOfRectangle(scene, item.cell, item.size), "░", tone);
      }
    }
  };
  draw(scene.solution, "solution");
  draw(scene.items, "given");
}
