import type { Cell, Grid, Size } from "@gp/grid";
import { signs } from "../format/text/notation.js";
import type { Puzzle } from "../puzzle.js";
import type { SceneItem } from "../scene/scene.js";
import type { SolutionKind } from "./kind.js";
import { symbolSolution } from "./symbols.js";

/** True for a shaded cell. */
export type Shaded = Grid<boolean>;

/** The other ways to type the `#` of a shaded cell. */
export const SHADED_SPELLINGS = ["■", "█", "⬛"];

/** Cells that hold one sign or stay empty. It is true where they hold it. */
export function markedSolution(options: {
  readonly sign: string;
  readonly spellings: readonly string[];
  /** Ends a sentence that starts with a cell's name: `holds a star`. */
  readonly description: string;
  /** The same, for an empty cell. */
  readonly otherwise?: string;
  draw(size: Size, cell: Cell): SceneItem;
}): SolutionKind<Puzzle, Shaded> {
  const { sign, spellings, description, otherwise = "stays empty", draw } = options;
  const asSigns = symbolSolution<Puzzle, string>({
    notation: signs({ [sign]: spellings }),
    palette: () => [sign, "."],
    draw: (_, cell, puzzle) => draw(puzzle, cell),
  });
  const toSigns = (marked: Shaded): Grid<string> => marked.map((isMarked) => (isMarked ? sign : "."));
  return {
    ...asSigns,
    input: "shading",
    read: (section, puzzle) => asSigns.read(section, puzzle).map((each) => each === sign),
    write: (marked, puzzle) => asSigns.write(toSigns(marked), puzzle),
    toMarks: (marked, puzzle) => asSigns.toMarks(toSigns(marked), puzzle),
    fromMarks: ({ cells }) => cells.map((mark) => mark === sign),
    describe: (mark) => (mark === sign ? description : otherwise),
  };
}

export const shadingSolution: SolutionKind<Puzzle, Shaded> = /* @__PURE__ */ markedSolution({
  sign: "#",
  spellings: SHADED_SPELLINGS,
  description: "is shaded",
  otherwise: "is unshaded",
  draw: (_, cell) => ({ kind: "fill", cell, tone: "shaded" }),
});
