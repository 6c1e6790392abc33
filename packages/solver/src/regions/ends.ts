import type { Line, Side } from "@gp/grid";
import type { Model } from "../model.js";
import type { SeededRegions } from "./seeded.js";

/** A number outside the grid, with its line as seen from there. */
export interface EndCount {
  readonly side: Side;
  readonly index: number;
  readonly line: Line;
  readonly count: number;
}

/** So many cells of the line lie in the region of its first. */
export function requireEndCount(model: Model, regions: SeededRegions, clue: EndCount): void {
  const { line, count } = clue;
  if (model.foldsClues) {
    // Counted owner by owner, it also rules out those that have too little of the line, or too much.
    const [end, ...rest] = line.map((cell) => regions.owners[cell]);
    for (const owner of end.values) {
      const held = rest.map((choice) => choice.is(owner));
      model.when(end.is(owner), () => model.count(held, count - 1));
    }
    return;
  }
  const withEnd = line.map((cell) => regions.together(line[0], cell));
  model.instance(
    () => model.teaching.regions.endWords(regions, clue),
    () => model.count(withEnd, count),
  );
  model.pattern(() => model.teaching.regions.teachEnd(model, regions, clue));
}

/**
 * The two numbers of a line count the same cells, or none in common. That spares a search from trying each owner in
 * turn, and gives hints their patterns, one of which leans on the `connectedRule` too.
 */
export function compareEnds(
  model: Model,
  regions: SeededRegions,
  near: EndCount,
  far: EndCount,
  connectedRule: string,
): void {
  model.shortcut(() => {
    if (near.count !== far.count) model.forbid(regions.together(near.line[0], far.line[0]));
  });
  model.pattern(() => model.teaching.regions.teachBothEnds(model, regions, near, far, connectedRule));
}
