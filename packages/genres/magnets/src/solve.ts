import type { Variables } from "@gp/genre";
import { edgeEnd, edgeStart, edges, type Grid, regionCells } from "@gp/grid";
import { Choice, choice, type Model, requireGivens } from "@gp/solver";
import { countByCells, countByPlates, type Sign } from "./counts.js";
import type { Magnets } from "./parse.js";

export interface MagnetsVariables extends Variables {
  readonly signs: Grid<Sign>;
}

const SIGNS = ["+", "-", "."] as const;

export function build(model: Model, puzzle: Magnets): MagnetsVariables {
  const signs = fillPlates(model, puzzle);
  model.rule("given", () => requireGivens(model, puzzle.grid, signs));
  model.rule("like-poles", () => {
    for (const edge of edges(puzzle)) {
      const [one, other] = [signs[edgeStart(edge)], signs[edgeEnd(puzzle, edge)]];
      model.forbid(one.is("+"), other.is("+"));
      model.forbid(one.is("-"), other.is("-"));
    }
  });
  model.rule("count", () => {
    if (!model.foldsClues) countByCells(model, puzzle, signs);
    model.rule("plate", () => countByPlates(model, puzzle, signs));
  });
  return { signs, picture: { cells: signs } };
}

function fillPlates(model: Model, puzzle: Magnets): Sign[] {
  const empty: Sign = choice(model, ["."]);
  const signs = puzzle.regions.map(() => empty);
  for (const plate of regionCells(puzzle.regions)) {
    const half = choice(model, SIGNS);
    const opposite = new Choice(SIGNS, [half.is("-"), half.is("+"), half.is(".")]);
    signs[plate[0]] = half;
    // The halves can share their variables, unless an explanation may have to name the rule that ties them.
    signs[plate[1]] = model.foldsClues ? opposite : choice(model, SIGNS);
    if (model.foldsClues) continue;
    model.rule("plate", () => {
      for (const sign of SIGNS) model.same(signs[plate[1]].is(sign), opposite.is(sign));
    });
  }
  return signs;
}
