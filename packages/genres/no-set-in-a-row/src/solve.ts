import type { Variables } from "@gp/genre";
import type { Grid } from "@gp/grid";
import { type Choice, choices, type Model, not, requireGivens } from "@gp/solver";
import { type NoSetInARow, SHAPES, type Shape } from "./parse.js";
import { triples } from "./triples.js";
import { allDifferentWords, allSameWords } from "./words.js";

export interface NoSetInARowVariables extends Variables {
  readonly shapes: Grid<Choice<Shape>>;
}

// The sets, by each shape's place in `SHAPES`.
const ALL_SAME = [
  [0, 0, 0],
  [1, 1, 1],
  [2, 2, 2],
];
const ALL_DIFFERENT = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

export function build(model: Model, puzzle: NoSetInARow): NoSetInARowVariables {
  const shapes = choices(model, puzzle, SHAPES);
  const lacks = shapes.map(({ literals }) => literals.map(not));
  const forbidInARow = (sets: readonly number[][], words: typeof allSameWords): void =>
    model.each(
      triples(puzzle),
      (triple) => words(puzzle, shapes, triple),
      (triple) => {
        const first = lacks[triple[0]];
        const second = lacks[triple[1]];
        const third = lacks[triple[2]];
        for (const set of sets) model.requireAny([first[set[0]], second[set[1]], third[set[2]]]);
      },
    );
  model.rule("given", () => requireGivens(model, puzzle.grid, shapes));
  model.rule("all-same", () => forbidInARow(ALL_SAME, allSameWords));
  model.rule("all-different", () => forbidInARow(ALL_DIFFERENT, allDifferentWords));
  return { shapes, picture: { cells: shapes } };
}
