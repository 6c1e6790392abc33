import {
  drawEach,
  type Fields,
  type Mark,
  orEmpty,
  type Puzzle,
  readCellProgress,
  regionsField,
  SHADED_SPELLINGS,
  type SolutionKind,
  type Symbols,
  shadingSolution,
  signs,
  symbolSolution,
  textIn,
} from "@gp/genre/rules";
import { type Regions, regionCells } from "@gp/grid";
import { LETTERS, type Letter, letterOf } from "./letters.js";

export interface Lits extends Puzzle {
  readonly regions: Regions;
}

/** A shaded cell holds its tetromino's letter, or `#` where the shading makes none. */
export type LitsSolution = Symbols<Letter | "#">;

export const fields: Fields<Lits> = {
  regions: regionsField({ allowsHoles: true }),
};

const letters = symbolSolution<Lits, Letter | "#">({
  notation: signs({ L: [], I: [], T: [], S: [], "#": SHADED_SPELLINGS }),
  palette: () => LETTERS,
});

const shadedSign = orEmpty(signs({ "#": [...LETTERS, ...SHADED_SPELLINGS] }), ".");

/** Names each region's shading, once it is a tetromino. */
function lettered(marks: readonly (Mark | null)[], puzzle: Lits): LitsSolution {
  const solution = marks.map((mark): LitsSolution[number] => (mark === "#" ? "#" : "."));
  for (const region of regionCells(puzzle.regions)) {
    const shaded = region.filter((cell) => marks[cell] === "#");
    const letter = letterOf(puzzle, shaded) ?? "#";
    for (const cell of shaded) solution[cell] = letter;
  }
  return solution;
}

/** It is written in letters, but solved by shading. */
export const solution: SolutionKind<Lits, LitsSolution> = {
  ...shadingSolution,
  read: letters.read,
  write: letters.write,
  toMarks: (signs, puzzle) =>
    shadingSolution.toMarks(
      signs.map((sign) => sign !== "."),
      puzzle,
    ),
  fromMarks: ({ cells }, puzzle) => lettered(cells, puzzle),
  readProgress: (section, puzzle) => readCellProgress(section, puzzle, shadedSign),
  draw: (marks, puzzle) => [
    ...shadingSolution.draw(marks, puzzle),
    ...drawEach(lettered(marks.cells, puzzle), (sign, cell) =>
      sign === "." || sign === "#" ? [] : textIn(puzzle, cell, sign),
    ),
  ],
};
