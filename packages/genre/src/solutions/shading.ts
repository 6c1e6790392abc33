import type { Grid } from "@gp/grid";
import { signs } from "../format/text/notation.js";
import type { Puzzle } from "../puzzle.js";
import type { SolutionKind } from "./kind.js";
import { symbolSolution } from "./symbols.js";

/** True for a shaded cell. */
export type Shaded = Grid<boolean>;

/** The other ways to type the `#` of a shaded cell. */
export const SHADED_SPELLINGS = ["■", "█", "⬛"];

const asSigns = symbolSolution<Puzzle, "#">({
  notation: signs({ "#": SHADED_SPELLINGS }),
  palette: () => ["#", "."],
  draw: (_, cell) => ({ kind: "fill", cell, tone: "shaded" }),
});

const toSigns = (shaded: Shaded): Grid<"#" | "."> => shaded.map((isShaded) => (isShaded ? "#" : "."));

export const shadingSolution: SolutionKind<Puzzle, Shaded> = {
  ...asSigns,
  input: "shading",
  read: (section, puzzle) => asSigns.read(section, puzzle).map((sign) => sign === "#"),
  write: (shaded, puzzle) => asSigns.write(toSigns(shaded), puzzle),
  toMarks: (shaded, puzzle) => asSigns.toMarks(toSigns(shaded), puzzle),
  fromMarks: ({ cells }) => cells.map((mark) => mark === "#"),
  describe: (mark) => (mark === "#" ? "is shaded" : "is unshaded"),
};
