import type { Variables } from "@gp/genre";
import { cellCount, edgesAround, type Grid } from "@gp/grid";
import {
  type Choice,
  type Literal,
  type Model,
  requireGivens,
  requireGroupsAtLeast,
  requireGroupsAtMost,
} from "@gp/solver";
import { joinsOf } from "./joins.js";
import { numbering } from "./numbering.js";
import type { Fillomino } from "./parse.js";
import { forbidAreas, forbidEqualNeighbours } from "./unnamed.js";

export interface FillominoVariables extends Variables {
  /** Each cell's area, among the small ones and the givens. None is true in a region of any other area. */
  readonly areas: Grid<Choice<number>>;
  /** By edge: its two cells lie in one region. */
  readonly joins: readonly Literal[];
}

export function build(model: Model, puzzle: Fillomino): FillominoVariables {
  const numbers = numbering(model, puzzle);
  const { named, small, layers, unnamed, areas } = numbers;
  model.rule("given", () => requireGivens(model, puzzle.grid, areas));
  model.rule("area", () => {
    // Unequal givens need a region each.
    const somewhere = named.map((area) => areas[Math.max(0, puzzle.grid.indexOf(area))].is(area));
    model.sum(somewhere, named, { max: cellCount(puzzle) });
    for (const [index, area] of named.entries()) requireGroupsAtLeast(model, puzzle, layers[index], area);
    requireGroupsAtLeast(model, puzzle, unnamed, small + 1);
  });
  model.rule("equal-areas", () => {
    for (const [index, area] of named.entries()) requireGroupsAtMost(model, puzzle, layers[index], area);
  });

  // An edge beside a cell that is decided by now needs no variable.
  model.settle();
  const joins = joinsOf(model, puzzle, numbers);
  const regions = { size: puzzle, unnamed, joins };
  model.rule("area", () => {
    edgesAround(puzzle).forEach((around, cell) => {
      if (!model.knows(layers[0][cell])) model.requireAny([layers[0][cell], ...around.map((edge) => joins[edge])]);
    });
    requireGroupsAtLeast(model, puzzle, unnamed, small + 1, { joins });
    if (named.length > small) forbidAreas(model, regions, named);
  });
  model.rule("equal-areas", () => forbidEqualNeighbours(model, regions));
  model.rule("border", () => {
    for (const edge of puzzle.borders ?? []) model.clue("borders", edge, () => model.forbid(joins[edge]));
  });
  return { areas, joins, picture: { cells: areas, joins } };
}
