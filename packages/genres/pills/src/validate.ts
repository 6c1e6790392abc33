import { checkLines, type LineRule, lineClues, plural, type Violation } from "@gp/genre/rules";
import { type Cell, rowOf } from "@gp/grid";
import type { Pills, PillsSolution } from "./parse.js";

const dotsInPills = (puzzle: Pills, solution: PillsSolution, cells: readonly Cell[]): number =>
  cells.reduce((dots, cell) => (solution[cell] === "." ? dots : dots + puzzle.grid[cell]), 0);

const dotsInLine = (puzzle: Pills, solution: PillsSolution): LineRule<number> => ({
  rule: "line-sum",
  measure: (line) => dotsInPills(puzzle, solution, line),
  describe: (dots) => `${plural(dots, "dot")} inside pills`,
});

export function* validate(puzzle: Pills, solution: PillsSolution): Iterable<Violation> {
  const pills = new Map(puzzle.pills.map((value): [number, Cell[]] => [value, []]));
  const listed = new Set(puzzle.pills);
  solution.forEach((value, cell) => {
    if (value !== "." && !pills.get(value)?.push(cell)) pills.set(value, [cell]);
  });
  for (const [value, cells] of pills) {
    const fault = listed.has(value) ? faultOfPill(puzzle, cells) : "is not in the list";
    const dots = dotsInPills(puzzle, solution, cells);
    if (fault) yield { rule: "pills", message: `The pill ${value} ${fault}.`, cells };
    else if (dots !== value) yield { rule: "value", message: `The pill ${value} holds ${plural(dots, "dot")}.`, cells };
  }
  yield* checkLines(puzzle, "top", puzzle.top, dotsInLine(puzzle, solution));
  yield* checkLines(puzzle, "left", puzzle.left, dotsInLine(puzzle, solution));
}

/** The cells come in reading order. */
function faultOfPill(puzzle: Pills, cells: readonly Cell[]): string | undefined {
  if (cells.length === 0) return "is missing";
  if (cells.length !== puzzle.length) return `has ${plural(cells.length, "cell")}, not ${puzzle.length}`;
  const [first] = cells;
  const liesAcross = cells.every(
    (cell, index) => cell === first + index && rowOf(puzzle, cell) === rowOf(puzzle, first),
  );
  const liesDown = cells.every((cell, index) => cell === first + index * puzzle.columns);
  return liesAcross || liesDown ? undefined : "is not one straight, unbroken line";
}

export const cluesOf = (puzzle: Pills, solution: PillsSolution): Partial<Pills> => ({
  top: lineClues(puzzle, "top", dotsInLine(puzzle, solution)),
  left: lineClues(puzzle, "left", dotsInLine(puzzle, solution)),
});
