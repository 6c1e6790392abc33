import { type Grid, regionCells } from "@gp/grid";
import { Choice, choice, type Model, not } from "@gp/solver";
import { giving, plateLines, requireSurplus, type Sign, surplusOf } from "./lines.js";
import type { Magnets, Pole } from "./parse.js";

/** The halves of a plate share their variables. */
export function signsByPlates(model: Model, { regions }: Magnets, values: readonly (Pole | ".")[]): Sign[] {
  const empty: Sign = choice(model, ["."]);
  const signs = regions.map(() => empty);
  for (const [one, other] of regionCells(regions)) {
    const half = choice(model, values);
    signs[one] = half;
    signs[other] = new Choice(["+", "-", "."], [half.is("-"), half.is("+"), half.is(".")]);
  }
  return signs;
}

/** The counts, with what follows from every magnet having one sign of each kind. That spares nearly all search. */
export function countByPlates(model: Model, puzzle: Magnets, signs: Grid<Sign>): void {
  for (const line of plateLines(puzzle)) {
    const { counts, along, across, depth, surplus, rim } = line;
    for (const { pole, count } of counts) model.count(giving(signs, line, pole), count);
    if (counts.length < 2) continue;
    const filled = along.concat(across).map((cell) => not(signs[cell].is(".")));
    const weights = filled.map((_, place) => (place < along.length ? 2 : 1));
    model.sum(filled, weights, counts[0].count + counts[1].count);
    requireSurplus(model, signs, across, surplusOf(counts));
    if (depth > 1) requireSurplus(model, signs, rim, surplus);
  }
}
