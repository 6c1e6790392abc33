import { type Cell, cells, type Edge, edgeEnd, edgeStart, edges, edgesAround, pointOf } from "@gp/grid";
import { borderWords, regionWords } from "../../regions.js";
import { fieldNamed } from "../../transcript.js";
import { middleOf } from "../lattice.js";
import { DARK_CELL, GREY_CELL } from "../marks.js";
import type { Sketch } from "../sketch.js";
import type { Step } from "./tracer.js";

/** The cells in no region: those that are missing, dark ones behind borders, and grey ones that stand alone. */
function useHoles(sketch: Sketch, borders: ReadonlySet<Edge>): Set<Cell> {
  const isShaded = (cell: Cell, tone: string): boolean =>
    sketch.at("shading", pointOf(sketch, cell)).some(({ value }) => value === tone);
  const holes = new Set(
    cells(sketch).filter(
      (cell) =>
        sketch.use("hole", pointOf(sketch, cell)) ||
        isShaded(cell, DARK_CELL) ||
        (isShaded(cell, GREY_CELL) && edgesAround(sketch)[cell].every((edge) => borders.has(edge))),
    ),
  );
  for (const cell of holes) {
    const at = pointOf(sketch, cell);
    const isWalled = edgesAround(sketch)[cell].every(
      (edge) => borders.has(edge) || (holes.has(edgeStart(edge)) && holes.has(edgeEnd(sketch, edge))),
    );
    if (!isWalled && sketch.at("hole", at).length === 0)
      throw sketch.refusal(
        at,
        "a dark cell",
        "which is either given as shaded or in no region: for the second, draw a border around it",
      );
    sketch.use("shading", at);
  }
  return holes;
}

/** The `regions`. A border that parts nothing is left over. */
export const regions: Step = (sketch, genre) => {
  const shape = fieldNamed(genre, "regions")?.shape;
  const borders = new Set(edges(sketch).filter((edge) => sketch.at("border", middleOf(sketch, edge)).length > 0));
  const holes = shape?.kind === "regions" && shape.allowsHoles ? useHoles(sketch, borders) : new Set<Cell>();
  const { words, strayBorders } = regionWords(sketch, borders, (cell) => holes.has(cell));
  const stray = new Set(strayBorders);
  for (const edge of edges(sketch)) {
    if (!stray.has(edge)) sketch.use("border", middleOf(sketch, edge));
    // Setters erase the line across a domino.
    sketch.use("erasure", middleOf(sketch, edge));
  }
  return { regions: words };
};

/** The `borders`, in a genre whose solver draws the others. */
export const givenBorders: Step = (sketch) => ({
  borders: borderWords(
    sketch,
    edges(sketch).filter((edge) => sketch.use("border", middleOf(sketch, edge))),
  ),
});
