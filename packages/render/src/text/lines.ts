import type { SceneItem } from "@gp/genre/rules";
import { cells, corners, edgeEnds, pointOf } from "@gp/grid";
import { edgesWith, filledCells, itemsOf, presentCells, type Segment, sidesOf, wallsOf } from "../layout.js";
import type { Board } from "./board.js";
import type { Tone } from "./canvas.js";
import { HEAVY, LIGHT, Pen, type Weight } from "./pen.js";

function drawBoxes(board: Board): void {
  const rule = "─".repeat(2 * board.reach + 1);
  const box = [`┌${rule}┐`, `│${" ".repeat(rule.length)}│`, `└${rule}┘`];
  for (const cell of presentCells(board.scene)) {
    const { x, y } = board.spotOf(pointOf(board.scene, cell));
    for (const [line, text] of box.entries()) board.canvas.write(x - board.reach - 1, y - 1 + line, text, "given");
  }
}

/** Grid lines, borders and the frame. They step back where a loop or shading is the thing to look at. */
export function drawWalls(board: Board): void {
  const { scene, canvas } = board;
  const pen = new Pen(canvas);
  const draw = (segments: readonly Segment[], weight: Weight, tone: Tone): void => {
    for (const { row, column, runs } of segments) {
      const end = runs === "across" ? { row, column: column + 1 } : { row: row + 1, column };
      pen.line(board.cornerOf({ row, column }), board.cornerOf(end), weight, tone);
    }
  };
  const hasLoop = edgesWith(itemsOf(scene), "link").length > 0;
  const hasShading = filledCells(itemsOf(scene), "shaded").length > 0;
  const weight = hasLoop ? LIGHT : HEAVY;
  const { inner, outer } = sidesOf(scene, presentCells(scene));
  if (scene.gridLines === "boxes") drawBoxes(board);
  else if (scene.hasCornerDots) {
    for (const corner of cells(corners(scene))) {
      const { x, y } = board.cornerOf(pointOf(corners(scene), corner));
      canvas.write(x, y, "·", "faint");
    }
  } else {
    if (scene.gridLines === "solid" && !hasLoop && !hasShading) draw(inner, LIGHT, "faint");
    else if (scene.gridLines !== "none") {
      for (const { x, y } of inner.map((segment) => board.cornerOf(segment))) canvas.write(x, y, "·", "faint");
    }
    draw(outer, scene.hasThinFrame ? LIGHT : weight, "given");
  }
  for (const item of scene.items) draw(wallsOf(scene, item), weight, "given");
  for (const item of scene.solution) draw(wallsOf(scene, item), weight, "solution");
}

/** Links have a pen of their own: they pass over a border and do not join it. */
export function drawLinks(board: Board): void {
  const { scene } = board;
  const pen = new Pen(board.canvas);
  const draw = (item: SceneItem, tone: Tone): void => {
    if (item.kind === "line") {
      const [from, to] = [board.spotOf(item.from), board.spotOf(item.to)];
      if (!item.isDouble) pen.line(from, to, HEAVY, tone);
      else if (from.y === to.y) board.canvas.write(from.x, from.y, "═".repeat(to.x - from.x + 1), tone);
      else for (let { y } = from; y <= to.y; y++) board.canvas.write(from.x, y, "║", tone);
    }
    if (item.kind !== "link") return;
    const [from, to] = edgeEnds(scene, item.edge).map((cell) => pointOf(scene, cell));
    pen.line(board.spotOf(from), board.spotOf(to), HEAVY, tone);
  };
  for (const item of scene.solution) draw(item, "solution");
  for (const item of scene.items) draw(item, "given");
}
