import type { Variables } from "@gp/genre";
import type { Grid } from "@gp/grid";
import { type AreaRegions, areaRegions, type Choice, type Literal, type Model, requireGivens } from "@gp/solver";
import type { Fillomino } from "./parse.js";
import { borderWords } from "./words.js";

export interface FillominoVariables extends Variables {
  readonly regions: AreaRegions;
  /** Each cell's area, among the small ones and the givens. None is true in a region of any other area. */
  readonly areas: Grid<Choice<number>>;
  /** By edge: its two cells lie in one region. */
  readonly joins: readonly Literal[];
}

export function build(model: Model, puzzle: Fillomino): FillominoVariables {
  const regions = areaRegions(model, puzzle, puzzle.grid);
  model.rule("given", () => requireGivens(model, puzzle.grid, regions.areas));
  model.rule("equal-areas", () => regions.keepEqualsApart());
  model.rule("area", () => regions.requireAreas());
  const { areas, joins } = regions;
  model.rule("border", () => {
    for (const edge of puzzle.borders ?? [])
      model.clue("borders", edge, () => model.instance(borderWords, () => model.forbid(joins[edge])));
  });
  return { regions, areas, joins, picture: { cells: areas, joins } };
}
