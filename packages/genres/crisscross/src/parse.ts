import {
  cellsField,
  type Fault,
  type Fields,
  graphemes,
  listField,
  type Puzzle,
  type SolutionKind,
  type Symbols,
  symbolSolution,
  textIn,
} from "@gp/genre/rules";
import { cellName, type Grid } from "@gp/grid";
import { characterOrHole, word } from "./characters.js";

export interface Crisscross extends Puzzle {
  /** In capitals, with composed accents, as are all characters. */
  readonly words: readonly string[];
  /** A given character, or `#` where there is no cell. */
  readonly grid: Grid<string | null>;
}

export type CrisscrossSolution = Symbols<string>;

export const fields: Fields<Crisscross> = {
  words: listField(word),
  grid: cellsField(characterOrHole, (entry) => entry !== "#"),
};

export const solution: SolutionKind<Crisscross, CrisscrossSolution> = {
  ...symbolSolution<Crisscross, string>({
    notation: characterOrHole,
    palette: ({ words }) => [...new Set(words.flatMap(graphemes))].sort(),
    draw: (mark, cell, puzzle) => (puzzle.grid[cell] === mark ? [] : textIn(puzzle, cell, mark)),
    describe: (mark) => (mark === "#" ? "is no cell" : `holds ${mark}`),
  }),
  // Nobody has to mark where there is no cell.
  fromMarks: ({ cells }, { grid }) => cells.map((mark, cell) => `${mark ?? (grid[cell] === "#" ? "#" : ".")}`),
};

export function faultOf(puzzle: Crisscross): Fault | undefined {
  const hole = puzzle.answerCells?.find((cell) => puzzle.grid[cell] === "#");
  if (hole === undefined) return undefined;
  return {
    field: "grid",
    index: hole,
    message: `found "#" at ${cellName(puzzle, hole)}, expected a cell: "answer-cells" lists it`,
  };
}
