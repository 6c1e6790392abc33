import type { Point } from "@gp/grid";
import { FILL, SHIP_PIECES } from "./styles.js";
import type { View } from "./view.js";

const FIGURES = new Map([
  ["circle", "circle"],
  ["square", "square"],
  ["triup", "triangle"],
  ["diamond", "diamond"],
]);
/** In these a setter's own colour changes only the outline. */
const OUTLINES = [FILL.outline, 10, 13];
const WHITE_FILLS = [FILL.white, 6, 8, ...OUTLINES];
const GREY_FILLS = [3, 5, 9];
const LIGHTEST_BLACK = 0x50;
const LIGHTEST_GREY = 0xe0;

/** The signs that Penpa+ keeps as symbols, by family and number. */
const SIGNS = new Map<string, Readonly<Record<number, string>>>([
  ["ox", { 1: "white circle", 2: "white triangle", 3: "white square", 4: "cross", 7: "cross" }],
  ["star", { 0: "cross", 1: "white star", 2: "black star" }],
  ["kakuro", { 1: "split cell", 2: "split cell", 3: "split cell", 4: "split cell", 5: "split cell" }],
  ["math", { 2: "+", 3: "-", 4: "×", 6: "÷", 7: "=", 9: "<=", 0: ">=" }],
]);

const ENDS: readonly Point[] = [
  { row: 0, column: -1 },
  { row: -1, column: 0 },
  { row: 0, column: 1 },
  { row: 1, column: 0 },
];
const FIRST_END = SHIP_PIECES.indexOf("ship-left");
const MOST_GREY_PIPS = 5;

function shipPiece(index: number, { orient }: View): string | undefined {
  const end = ENDS[index - FIRST_END];
  if (!end) return SHIP_PIECES[index];
  const { row, column } = orient(end);
  return SHIP_PIECES[FIRST_END + ENDS.findIndex((each) => each.row === row && each.column === column)];
}

/** The tone of a setter's own colour, written `#444444` or `rgba(68, 68, 68, 1)`. */
export function toneOfColour(colour: string): "black" | "grey" | "white" | "coloured" {
  const [, hexadecimal, decimal] = /^#([\da-f]{2})\1\1$|^rgba?\((\d+), ?\2, ?\2(?:, ?1)?\)$/i.exec(colour) ?? [];
  const level = hexadecimal ? Number.parseInt(hexadecimal, 16) : Number(decimal);
  if (Number.isNaN(level)) return "coloured";
  return level <= LIGHTEST_BLACK ? "black" : level <= LIGHTEST_GREY ? "grey" : "white";
}

function toneOf(style: number, colour: unknown): string {
  if (typeof colour === "string" && !OUTLINES.includes(style)) return toneOfColour(colour);
  if (style === FILL.black) return "black";
  return WHITE_FILLS.includes(style) ? "white" : GREY_FILLS.includes(style) ? "grey" : "coloured";
}

/** What a symbol shows, whatever its size: `white circle`, `ship-left`, `+`, `3 pips`. `colour` is a setter's own. */
export function nameSymbol(shape: string, style: unknown, colour: unknown, view: View): string | undefined {
  if (shape === "dice" && Array.isArray(style)) return `${style.filter((pip) => pip === 1).length} pips`;
  if (typeof style !== "number") return undefined;
  if (shape === "pills" && style >= 1 && style <= MOST_GREY_PIPS) return `${style} pips`;
  if (/^battleship_[BGW]$/.test(shape)) return shipPiece(style - 1, view);
  if (/^battleship_[BGW]\+$/.test(shape)) return "ship-corner";
  const [family] = shape.split("_");
  const figure = FIGURES.get(family);
  return figure ? `${toneOf(style, colour)} ${figure}` : SIGNS.get(family)?.[style];
}
