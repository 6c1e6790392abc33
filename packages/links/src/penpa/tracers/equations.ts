import { PuzzleError, quote } from "@gp/genre/rules";
import { type Point, times } from "@gp/grid";
import { EMPTY } from "../../transcript.js";
import type { Sketch } from "../sketch.js";
import type { Tracer } from "./tracer.js";

function wordAt(sketch: Sketch, at: Point, isBox: boolean): string {
  const word = [...sketch.at("text", at), ...sketch.at("symbol", at)].map(({ value }) => value).join(" ");
  if (word === "" && isBox) return EMPTY;
  if (!/^[^\s:]+$/.test(word))
    throw sketch.refusal(
      at,
      word === "" ? "nothing" : quote(word),
      `expected ${isBox ? "a number" : "a sign or a target"}`,
    );
  sketch.use("text", at);
  sketch.use("symbol", at);
  return word;
}

/** Boxes in every second row and column, with signs between them, and a relation and a target after each line. */
export const equations: Tracer = {
  trace(sketch) {
    if (sketch.rows % 2 === 0 || sketch.columns % 2 === 0)
      throw new PuzzleError("expected boxes in every second row and column of the grid, with the signs between them");
    const lines = times(sketch.rows + 2, (row) => {
      const hasBoxes = row % 2 === 0 && row < sketch.rows;
      return times(sketch.columns + 2, (column) => {
        const at = { row, column };
        const isInColumn = column % 2 === 0 && column < sketch.columns;
        const isBox = hasBoxes && isInColumn;
        if (!isBox) sketch.use("hole", at);
        if (hasBoxes || isInColumn) return wordAt(sketch, at, isBox);
        sketch.use("shading", at);
        return "";
      }).join(" ");
    });
    return {
      rows: (sketch.rows + 1) / 2,
      columns: (sketch.columns + 1) / 2,
      fields: { grid: [`\n${lines.join("\n")}`] },
    };
  },
};
