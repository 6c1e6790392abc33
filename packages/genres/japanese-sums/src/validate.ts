import {
  asGivens,
  checkGivens,
  checkLines,
  checkListed,
  checkNoRepeat,
  type LineRule,
  lineClues,
  type Symbols,
  type Violation,
} from "@gp/genre/rules";
import { lineName, linesFrom, runsOf } from "@gp/grid";
import { type JapaneseSums, type Sums, sums } from "./parse.js";

const groupSums = (entries: Symbols<number>): LineRule<Sums> => ({
  rule: "sums",
  measure: (line) =>
    runsOf(line, (cell) => entries[cell] !== ".").map((group) =>
      group.reduce((sum, cell) => sum + Number(entries[cell]), 0),
    ),
  describe: (found) => (found.length === 0 ? "no numbers" : `the sums ${sums.write(found)}`),
  fits: (clue, found) =>
    clue.length === found.length &&
    clue.every((sum, group) => (sum === "?" ? found[group] !== 0 : sum === found[group])),
  write: sums.write,
});

export function* validate(puzzle: JapaneseSums, entries: Symbols<number>): Iterable<Violation> {
  yield* checkListed("listed", puzzle, entries, [...puzzle.numbers, "."]);
  yield* checkGivens(puzzle, puzzle.grid, entries);
  for (const side of ["left", "top"] as const) {
    for (const [index, cells] of linesFrom(puzzle, side).entries())
      yield* checkNoRepeat("no-repeat", { name: lineName(side, index), cells }, entries);
    yield* checkLines(puzzle, side, puzzle[side], groupSums(entries));
  }
}

export const cluesOf = (puzzle: JapaneseSums, entries: Symbols<number>): Partial<JapaneseSums> => ({
  top: lineClues(puzzle, "top", groupSums(entries)),
  left: lineClues(puzzle, "left", groupSums(entries)),
  grid: asGivens(entries),
});
