import { asGivens, checkGivens, checkLines, type LineRule, lineClues, plural, type Violation } from "@gp/genre/rules";
import { type Line, SIDES } from "@gp/grid";
import type { Food, HamSandwiches, HamSandwichesSolution } from "./parse.js";

export function* validate(puzzle: HamSandwiches, solution: HamSandwichesSolution): Iterable<Violation> {
  if (puzzle.rows !== puzzle.columns) yield { rule: "set", message: "The grid is not square.", cells: [] };
  for (const side of ["left", "top"] as const) {
    const inEveryLine = (count: number): number[] => puzzle[side].map(() => count);
    yield* checkLines(puzzle, side, inEveryLine(puzzle.hams), counting(solution, "H", "ham"));
    yield* checkLines(puzzle, side, inEveryLine(puzzle.breads), counting(solution, "B", "bread"));
  }
  for (const side of SIDES) yield* checkLines(puzzle, side, puzzle[side], sandwiches(solution));
  yield* checkGivens(puzzle, puzzle.grid, solution);
}

const holding = (solution: HamSandwichesSolution, line: Line, food: Food): Line =>
  line.filter((cell) => solution[cell] === food);

const counting = (solution: HamSandwichesSolution, food: Food, name: string): LineRule<number> => ({
  rule: "set",
  measure: (line) => holding(solution, line, food).length,
  describe: (found) => plural(found, name),
});

const sandwiches = (solution: HamSandwichesSolution): LineRule<number> => ({
  rule: "sandwich",
  measure(line) {
    const [first, second] = holding(solution, line, "B");
    if (second === undefined) return null;
    return holding(solution, line.slice(line.indexOf(first), line.indexOf(second)), "H").length;
  },
  describe: (found, side) => `${plural(found, "ham")} in its first sandwich from the ${side}`,
});

export const cluesOf = (puzzle: HamSandwiches, solution: HamSandwichesSolution): Partial<HamSandwiches> => ({
  ...Object.fromEntries(SIDES.map((side) => [side, lineClues(puzzle, side, sandwiches(solution))])),
  grid: asGivens(solution),
});
