import {
  asGivens,
  checkGivens,
  checkLines,
  type LineRule,
  lineClues,
  type Symbols,
  type Violation,
} from "@gp/genre/rules";
import { cellName, lineName, linesFrom, runsOf } from "@gp/grid";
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
  for (let cell = 0; cell < entries.length; cell++) {
    const entry = entries[cell];
    if (entry === "." || puzzle.numbers.includes(entry)) continue;
    const message = `Cell ${cellName(puzzle, cell)} holds ${entry}, which is not in the list.`;
    yield { rule: "listed", message, cells: [cell] };
  }
  yield* checkGivens(puzzle, puzzle.grid, entries);
  for (const side of ["left", "top"] as const) {
    yield* checkRepeats(puzzle, side, entries);
    yield* checkLines(puzzle, side, puzzle[side], groupSums(entries));
  }
}

function checkRepeats(puzzle: JapaneseSums, side: "left" | "top", entries: Symbols<number>): Violation[] {
  const violations: Violation[] = [];
  linesFrom(puzzle, side).forEach((line, index) => {
    const held = line.map((cell) => entries[cell]);
    held.forEach((entry, position) => {
      if (entry === "." || held.indexOf(entry) < position || !held.includes(entry, position + 1)) return;
      const message = `The number ${entry} is repeated in ${lineName(side, index)}.`;
      violations.push({ rule: "no-repeat", message, cells: line.filter((cell) => entries[cell] === entry) });
    });
  });
  return violations;
}

export const cluesOf = (puzzle: JapaneseSums, entries: Symbols<number>): Partial<JapaneseSums> => ({
  top: lineClues(puzzle, "top", groupSums(entries)),
  left: lineClues(puzzle, "left", groupSums(entries)),
  grid: asGivens(entries),
});
