import { cellPoint, PuzzleError, type SceneSymbol } from "@gp/genre/rules";
import { type Point, type Size, times } from "@gp/grid";
import { shifted } from "./lattice.js";
import { FILL, INK, SHIP_PIECES, STROKE, TEXT_FORM } from "./styles.js";

/** One entry of a layer. A line has two points. */
export interface Stroke {
  readonly tool: "surface" | "number" | "numberS" | "symbol" | "line" | "lineE";
  readonly points: readonly Point[];
  readonly value: unknown;
}

interface Look {
  readonly shape: string;
  readonly style: number;
  /** Tells it from a symbol that has the same shape. */
  readonly label?: string;
}

const ship = (piece: (typeof SHIP_PIECES)[number]): Look => ({
  shape: "battleship_B",
  style: SHIP_PIECES.indexOf(piece) + 1,
});

const LOOKS: Readonly<Record<SceneSymbol, Look>> = {
  "white-circle": { shape: "circle_L", style: FILL.white },
  "black-circle": { shape: "circle_L", style: FILL.black },
  "white-square": { shape: "square_L", style: FILL.white },
  triangle: { shape: "triup_L", style: FILL.white },
  star: { shape: "star", style: FILL.black },
  cross: { shape: "ox_B", style: 4 },
  dot: { shape: "circle_SS", style: FILL.black },
  plus: { shape: "math", style: 2 },
  minus: { shape: "math", style: 3 },
  coin: { shape: "circle_L", style: FILL.white },
  ham: { shape: "circle_L", style: FILL.white, label: "H" },
  bread: { shape: "square_L", style: FILL.white, label: "B" },
  centre: { shape: "circle_M", style: FILL.white },
  waves: ship("waves"),
  "ship-single": ship("ship-single"),
  "ship-middle": ship("ship-middle"),
  "ship-piece": { ...ship("ship-middle"), label: "?" },
  "ship-left": ship("ship-left"),
  "ship-right": ship("ship-right"),
  "ship-top": ship("ship-top"),
  "ship-bottom": ship("ship-bottom"),
};

/** A symbol in this layer covers the grid's lines. */
const OVER_LINES = 2;

export const stroke = (tool: Stroke["tool"], value: unknown, ...points: Point[]): Stroke => ({ tool, points, value });

export const text = (at: Point, words: string, form = TEXT_FORM.normal, ink = INK.black): Stroke =>
  stroke("number", [words, ink, form], at);

export const shape = (at: Point, name: string, style: number | readonly number[]): Stroke =>
  stroke("symbol", [style, name, OVER_LINES], at);

export function symbol(at: Point, name: SceneSymbol, label = LOOKS[name].label): Stroke[] {
  const look = LOOKS[name];
  const drawn = shape(at, look.shape, look.style);
  if (label === undefined) return [drawn];
  const isDark = name === "black-circle" || name.startsWith("ship");
  const form = name === "centre" || label.length > 2 ? TEXT_FORM.medium : TEXT_FORM.large;
  return [drawn, text(at, label, form, isDark ? INK.white : INK.black)];
}

/** A thick line around a rectangle of cells, from its top left one. */
export function box(topLeft: Point, { rows, columns }: Size): Stroke[] {
  const corner = (row: number, column: number): Point => shifted(topLeft, row - 0.5, column - 0.5);
  const line = (from: Point, to: Point): Stroke => stroke("lineE", STROKE.thick, from, to);
  return [
    ...[0, rows].flatMap((row) => times(columns, (column) => line(corner(row, column), corner(row, column + 1)))),
    ...[0, columns].flatMap((column) => times(rows, (row) => line(corner(row, column), corner(row + 1, column)))),
  ];
}

export const cannotHold = (feature: string, at: Point): PuzzleError =>
  new PuzzleError(`Penpa+ cannot hold ${feature} (${cellPoint.write(at)})`);
