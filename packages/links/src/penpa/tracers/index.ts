import { type Point, times } from "@gp/grid";
import { DARK_CELL, GREY_CELL } from "../marks.js";
import type { Sketch } from "../sketch.js";
import { cellClues, inAnyTone } from "./cells.js";
import { galaxies } from "./circles.js";
import { equations } from "./equations.js";
import { fourSides, poleCounts, sumLists, totals } from "./outside.js";
import { givenBorders, regions } from "./regions.js";
import { type Step, type Tracer, tracing } from "./tracer.js";

const texts = cellClues();
const numbers = cellClues({ dropsQuestions: true });

/** A shaded cell with no text takes nothing. Grey may also be a mere highlight, so that reading is reported. */
function useShading(sketch: Sketch, at: Point): boolean {
  const tone = sketch.at("shading", at)[0]?.value;
  if ((tone !== DARK_CELL && tone !== GREY_CELL) || sketch.textAt(at) !== "") return false;
  if (tone === GREY_CELL) sketch.notes.add("grey cells are read as cells that stay empty");
  return sketch.use("shading", at);
}

const balanceClues = cellClues({
  symbols: {
    "white circle": (sum) => `W${sum}`,
    "white square": (sum) => `W${sum}`,
    "black circle": (sum) => `B${sum}`,
  },
});

const shipPieces = cellClues({
  symbols: {
    waves: "~",
    cross: "~",
    "ship-single": "O",
    "ship-left": "<",
    "ship-right": ">",
    "ship-top": "^",
    "ship-bottom": "v",
    "ship-middle": (label) => (label === "?" ? "#" : `+${label}`),
  },
  refused: ["ship-corner"],
});

const crossword = cellClues({
  ground: (sketch, at) => ([sketch.use("hole", at), useShading(sketch, at)].includes(true) ? "#" : undefined),
});

const sandwichCells = cellClues({ symbols: { ...inAnyTone("circle", "H"), ...inAnyTone("square", "B"), cross: "x" } });

/** No convention says which shape is which, so a guess is reported. */
const sandwiches: Step = (sketch, genre, supplied) => {
  const isBare = sketch.leftOver.some(
    ({ kind, at, value }) => kind === "symbol" && value !== "cross" && sketch.holds(at) && sketch.textAt(at) === "",
  );
  if (isBare) sketch.notes.add("circles are read as ham, and squares as bread");
  return sandwichCells(sketch, genre, supplied);
};

const digits = cellClues({
  symbols: { cross: "x" },
  ground: (sketch, at) => (useShading(sketch, at) ? "x" : undefined),
});

const shapes = cellClues({
  symbols: { ...inAnyTone("triangle", "A"), ...inAnyTone("square", "B"), ...inAnyTone("circle", "C") },
});

const dots = cellClues({
  symbols: Object.fromEntries(times(10, (count) => [`${count} pips`, `${count}`])),
  empty: "0",
});

/** By id: the genres that setters draw in more ways than we do. */
export const TRACERS: ReadonlyMap<string, Tracer> = new Map([
  ["arithmetic-square", equations],
  ["balance-loop", tracing(balanceClues)],
  ["battleships", tracing(shipPieces, totals)],
  ["coins", tracing(cellClues({ symbols: inAnyTone("circle", (value) => value) }), totals)],
  ["countries", tracing(texts, fourSides)],
  ["crisscross", { ...tracing(crossword), fillsMargins: true }],
  ["fillomino", tracing(numbers, givenBorders)],
  ["ham-sandwiches", tracing(sandwiches, fourSides)],
  ["japanese-sums", tracing(digits, sumLists)],
  ["lits", tracing(regions)],
  ["magnets", tracing(regions, cellClues({ symbols: { "+": "+", "-": "-", cross: "x" } }), poleCounts)],
  ["masyu", tracing(cellClues({ symbols: { "white circle": "W", "black circle": "B" }, refused: ["grey circle"] }))],
  ["no-set-in-a-row", tracing(shapes)],
  ["overlapping-squares", tracing(texts)],
  ["pills", tracing(dots, totals)],
  ["spiral-galaxies", tracing(galaxies)],
  ["starry-road", tracing(regions)],
  ["tapa", tracing(texts)],
  ["tapa-shape-division", tracing(texts)],
  ["yajilin-regions", tracing(regions, numbers)],
]);
