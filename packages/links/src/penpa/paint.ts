import { type Scene, type SceneItem, shapeOfSymbol } from "@gp/genre/rules";
import { type Cell, cells, edgeEnd, edgeStart, type Point, pointOf, type Size } from "@gp/grid";
import type { PenpaDocument } from "./document.js";
import { type Corner, cornerId, middleOf, pointId, shifted } from "./lattice.js";
import { drawLegend } from "./legend.js";
import { box, cannotHold, type Stroke, shape, stroke, symbol, text } from "./strokes.js";
import { ARROWS, FILL, INK, SHADE, SPLIT_CELL, STROKE, TEXT_FORM } from "./styles.js";

export type Painting = Pick<PenpaDocument, "rows" | "columns" | "margins" | "cells" | "problem">;

/** The places of the pips on a die, in reading order, for each count from 0. */
const DICE = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];
const LARGEST_CLUSTER = 4;
const ARROW_TO_THE_RIGHT = 5;

function paintEdge(size: Size, { kind, edge }: Extract<SceneItem, { edge: number }>): Stroke {
  const [from, to] = [pointOf(size, edgeStart(edge)), pointOf(size, edgeEnd(size, edge))];
  if (kind === "link") return stroke("line", STROKE.thick, from, to);
  if (kind === "border") return stroke("lineE", STROKE.thick, shifted(to, -0.5, -0.5), shifted(from, 0.5, 0.5));
  return stroke(kind === "no-link" ? "line" : "lineE", STROKE.cross, middleOf(size, edge));
}

const small = (at: Point, corner: Corner, words?: string): Stroke[] =>
  words ? [{ ...stroke("numberS", [words, INK.black], at), corner }] : [];

function paintItem(size: Size, item: SceneItem): Stroke | Stroke[] {
  if ("edge" in item) return paintEdge(size, item);
  if (item.kind === "line") {
    const tool = Number.isInteger(item.from.row) ? "line" : "lineE";
    return stroke(tool, item.isDouble ? STROKE.double : STROKE.thick, item.from, item.to);
  }
  const at = "at" in item ? item.at : pointOf(size, item.cell);
  switch (item.kind) {
    case "fill":
      return item.tone === "void" ? [] : stroke("surface", item.tone === "shaded" ? SHADE.dark : SHADE.black, at);
    case "text":
      if (item.arrow) return text(at, `${item.text}_${ARROWS.indexOf(item.arrow)}`, TEXT_FORM.arrow);
      return item.inCorner ? small(at, "top left", item.text) : text(at, item.text);
    case "split":
      return [
        shape(at, "kakuro", (item.lower ?? item.upper) === undefined ? SPLIT_CELL.plain : SPLIT_CELL.diagonal),
        ...small(at, "bottom left", item.lower),
        ...small(at, "top right", item.upper),
      ];
    case "symbol":
      return symbol(at, shapeOfSymbol(item), item.label);
    case "cluster":
      return item.texts.length <= LARGEST_CLUSTER && item.texts.every((each) => each.length === 1)
        ? text(at, item.texts.join(""), TEXT_FORM.cluster)
        : text(at, item.texts.join(" "), TEXT_FORM.small);
    case "pips":
      if (item.count >= DICE.length) return text(at, `${item.count}`);
      return shape(
        at,
        "dice",
        [..."012345678"].map((place) => Number(DICE[item.count].includes(place))),
      );
    case "outline":
      if (item.form === "box") return box(at, item.size);
      return stroke("line", STROKE.band, at, shifted(at, item.size.rows - 1, item.size.columns - 1));
  }
}

const extreme = (points: readonly Point[], measure: (point: Point) => number): number =>
  points.reduce((most, point) => Math.max(most, Math.ceil(measure(point))), 0);

/** A line's ends lie on the corners of cells, and need no room beyond them. */
const reachOf = (strokes: readonly Stroke[]): Point[] =>
  strokes.flatMap(({ tool, points }) => (tool === "lineE" ? [] : points));

function layerOf(board: Size, strokes: readonly Stroke[], origin: Point): PenpaDocument["problem"] {
  const layer: Record<string, Record<string, unknown>> = {};
  for (const { tool, points, value, corner } of strokes) {
    if (points.some(({ row, column }) => !Number.isInteger(2 * row) || !Number.isInteger(2 * column)))
      throw cannotHold("a mark that is neither in a cell's centre nor halfway between cells", points[0]);
    const idOf = (point: Point): number => (corner ? cornerId(board, point, corner) : pointId(board, point));
    const ids = points.map((point) => idOf(shifted(point, origin.row, origin.column)));
    const key = ids.sort((one, other) => one - other).join(",");
    layer[tool] ??= {};
    if (key in layer[tool] && `${layer[tool][key]}` !== `${value}`)
      throw cannotHold("two marks of a kind in one place", points[0]);
    layer[tool][key] = value;
  }
  return layer;
}

/** The puzzle's own items, its legend, and the marks for its key, on a board with room for them all. */
export function paint(scene: Scene): Painting {
  // Boxes stand apart by having a free row and column between them.
  const scale = scene.gridLines === "boxes" ? 2 : 1;
  const spread = ({ row, column }: Point): Point => ({ row: scale * row, column: scale * column });
  const placeOf = (cell: Cell): Point => spread(pointOf(scene, cell));
  const items = scene.items
    .flatMap((item) => paintItem(scene, item))
    .map((each) => ({ ...each, points: each.points.map(spread) }));
  const last = spread({ row: scene.rows - 1, column: scene.columns - 1 });
  const own = [last, ...reachOf(items)];
  const arrowColumn = -1 - extreme(own, ({ column }) => -column);
  const legend = scene.legend && drawLegend(scene.legend, extreme(own, ({ row }) => row) + 2, last.column + 1);
  const strokes = [
    ...items,
    ...scene.answerCells.map((cell) => shape(placeOf(cell), "circle_L", FILL.outline)),
    ...scene.answerRows.map((row) => shape({ row: scale * row, column: arrowColumn }, "arrow_N_G", ARROW_TO_THE_RIGHT)),
    ...(legend?.strokes ?? []),
  ];

  const all = [last, { row: 0, column: legend?.right ?? 0 }, ...reachOf(strokes)];
  const origin = { row: extreme(all, ({ row }) => -row), column: extreme(all, ({ column }) => -column) };
  const end = { row: extreme(all, ({ row }) => row), column: extreme(all, ({ column }) => column) };
  const board = { rows: origin.row + end.row + 1, columns: origin.column + end.column + 1 };
  const voids = new Set(scene.items.flatMap((item) => (item.kind === "fill" && item.tone === "void" ? item.cell : [])));
  return {
    ...board,
    margins: [origin.row, end.row - last.row, origin.column, end.column - last.column],
    cells: cells(scene)
      .filter((cell) => !voids.has(cell))
      .map((cell) => pointId(board, shifted(placeOf(cell), origin.row, origin.column))),
    problem: layerOf(board, strokes, origin),
  };
}
