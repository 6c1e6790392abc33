import { type SceneItem, shapeOfSymbol } from "@gp/genre/rules";
import { type Cell, cellAt, type Point, pointOf } from "@gp/grid";
import {
  cellsOfRectangle,
  edgesWith,
  filledCells,
  holesOf,
  itemsOf,
  type Segment,
  segmentOf,
  sidesOf,
  splitCells,
} from "../layout.js";
import type { Board } from "./board.js";
import type { Tone } from "./canvas.js";

const nameOf = ({ row, column, runs }: Segment): string => `${row},${column},${runs}`;

const middleOf = ({ row, column, runs }: Segment): Point =>
  runs === "across" ? { row: row - 0.5, column } : { row, column: column - 0.5 };

/** Shaded and blocked cells, and capsules. Neighbours run together unless a border parts them. */
export function drawFills(board: Board): void {
  const { scene } = board;
  const borders = new Set(edgesWith(itemsOf(scene), "border").map((edge) => nameOf(segmentOf(scene, edge))));
  const fill = (area: readonly Cell[], sign: string, tone: Tone): void => {
    for (const cell of area) board.fill(pointOf(scene, cell), sign, tone);
    for (const side of sidesOf(scene, new Set(area)).inner) {
      if (!borders.has(nameOf(side))) board.fill(middleOf(side), sign, tone);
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
  fill(holesOf(scene), "▒", "faint");
  for (const cell of splitCells(scene.items)) fill([cell], "░", "faint");
  draw(scene.solution, "solution");
  draw(scene.items, "given");
}

/** Joins the adjacent symbols that fuse, so that each piece reads as one thing. */
export function drawFusions(board: Board): void {
  const { scene } = board;
  const pieces = scene.solution.flatMap((item) =>
    item.kind === "symbol" && shapeOfSymbol(item).fuses ? (cellAt(scene, item.at.row, item.at.column) ?? []) : [],
  );
  for (const side of sidesOf(scene, new Set(pieces)).inner) {
    board.write(middleOf(side), side.runs === "across" ? "■" : "■".repeat(2 * board.reach + 1), "solution");
  }
}
