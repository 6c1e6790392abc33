import { cellPoint, PuzzleError, type SymbolShape } from "@gp/genre/rules";
import { type Point, type Size, times } from "@gp/grid";
import { type Corner, shifted } from "./lattice.js";
import { FILL, INK, SHIP_PIECES, STROKE, TEXT_FORM } from "./styles.js";

/** One entry of a layer. A line has two points. */
export interface Stroke {
  readonly tool: "surface" | "number" | "numberS" | "symbol" | "line" | "lineE";
  readonly points: readonly Point[];
  readonly value: unknown;
  /** Of a small number. */
  readonly corner?: Corner;
}

/** The family of one of Penpa+'s symbols, and its number there. */
type Look = readonly [shape: string, style: number];

const hull = (piece: (typeof SHIP_PIECES)[number]): Look => ["battleship_B", SHIP_PIECES.indexOf(piece) + 1];

const DOMES = { left: "ship-left", right: "ship-right", up: "ship-top", down: "ship-bottom" } as const;
const FAMILIES = { circle: "circle", square: "square", triangle: "triup", diamond: "diamond" };

/** A solid form with a letter is drawn hollow, so that the letter shows in any theme. */
const isDark = ({ fill, letter, fuses }: SymbolShape): boolean =>
  fuses === true || fill === "black" || (fill === undefined && letter === undefined);

function lookOf(shape: SymbolShape): Look {
  const { form, width = 1, faces = "up" } = shape;
  switch (form) {
    case "star":
      return ["star", isDark(shape) ? FILL.black : FILL.white];
    case "cross":
      return ["ox_B", 4];
    case "plus":
      return ["math", 2];
    case "minus":
      return ["math", 3];
    case "waves":
      return hull("waves");
    case "dome":
      return hull(DOMES[faces]);
    default:
      if (shape.fuses) return hull(form === "circle" ? "ship-single" : "ship-middle");
      return [
        `${FAMILIES[form]}_${width < 0.3 ? "SS" : width <= 0.5 ? "M" : "L"}`,
        isDark(shape) ? FILL.black : FILL.white,
      ];
  }
}

/** A symbol in this layer covers the grid's lines. */
const OVER_LINES = 2;

export const stroke = (tool: Stroke["tool"], value: unknown, ...points: Point[]): Stroke => ({ tool, points, value });

export const text = (at: Point, words: string, form = TEXT_FORM.normal, ink = INK.black): Stroke =>
  stroke("number", [words, ink, form], at);

export const shape = (at: Point, name: string, style: number | readonly number[]): Stroke =>
  stroke("symbol", [style, name, OVER_LINES], at);

export function symbol(at: Point, look: SymbolShape, label = look.letter): Stroke[] {
  const drawn = shape(at, ...lookOf(look));
  if (label === undefined) return [drawn];
  const form = (look.width ?? 1) <= 0.5 || label.length > 2 ? TEXT_FORM.medium : TEXT_FORM.large;
  return [drawn, text(at, label, form, isDark(look) ? INK.white : INK.black)];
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
