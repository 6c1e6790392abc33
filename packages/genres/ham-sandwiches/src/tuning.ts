import type { Variables } from "@gp/genre";
import type { Grid } from "@gp/grid";
import { FALSE, type Literal, type Model, not, TRUE } from "@gp/solver";
import type { HamSandwiches } from "./parse.js";
import type { Content } from "./sandwich.js";

/** The clues say where the breads lie, and the hams follow. */
const BREAD_FIRST = 1;

export function tune(model: Model, { contents }: Variables & { readonly contents: Grid<Content> }): void {
  for (const content of contents) model.tryFirst(content.is("B"), BREAD_FIRST);
}

/** Where one of a line's breads lies. */
interface Bread {
  readonly at: readonly Literal[];
  /** For each place, and for the end of the line. */
  readonly before: readonly Literal[];
}

/** The first bread that lies beyond another, or the first of all. */
function nextBread(model: Model, line: readonly Content[], previous?: Bread): Bread {
  const at: Literal[] = [];
  const before = [FALSE];
  line.forEach((content, place) => {
    at.push(model.and([content.is("B"), not(before[place]), previous?.before[place] ?? TRUE]));
    before.push(model.or([before[place], at[place]]));
  });
  return { at, before };
}

/** A sandwich by where its two breads lie, which the search can learn from. It leans on the full set in the line. */
export function placeBreads(model: Model, puzzle: HamSandwiches, line: readonly Content[], hams: number): void {
  const first = nextBread(model, line);
  const second = nextBread(model, line, first);
  const inside = line.map((content, place) =>
    model.and([content.is("H"), first.before[place], not(second.before[place])]),
  );
  model.requireAny(second.at);
  model.count(inside, hams);

  // Between the breads lie the hams, and at most all of the line's empty cells.
  const nearest = hams + 1;
  const farthest = nearest + Math.max(0, line.length - puzzle.hams - puzzle.breads);
  const between = (bread: Bread, from: number, to: number): Literal[] =>
    bread.at.slice(Math.max(0, from), Math.max(0, to + 1));
  model.requireAny(first.at);
  model.require(second.before[Math.max(0, line.length - puzzle.breads + 2)]);
  line.forEach((content, place) => {
    model.impliesAny(first.at[place], between(second, place + nearest, place + farthest));
    model.impliesAny(second.at[place], between(first, place - farthest, place - nearest));
    model.implies(second.before[place], first.before[Math.max(0, place - nearest)]);
    model.implies(first.before[place], second.before[Math.min(line.length, place + farthest)]);
    model.impliesAny(content.is("B"), [
      first.at[place],
      second.at[place],
      puzzle.breads > 2 ? second.before[place] : FALSE,
    ]);
  });
  const outside = line.map((content, place) => model.and([content.is("H"), not(inside[place])]));
  model.count(outside, puzzle.hams - hams);
}
