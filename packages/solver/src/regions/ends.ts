import { not } from "@gp/engine";
import type { Cell, Line, Side } from "@gp/grid";
import type { Model } from "../model.js";
import type { Partition } from "./partition.js";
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
  const [first, last] = [near.line[0], far.line[0]];
  for (const cell of near.line.slice(1, -1)) defineTransitive(model, regions, cell, first, last);
  model.shortcut(() => {
    if (near.count !== far.count) model.forbid(regions.together(first, last));
  });
  model.pattern(() => model.teaching.regions.teachBothEnds(model, regions, near, far, connectedRule));
}

/** Two cells that share a region with a third share it with each other. The owners show that only one by one. */
export function defineTransitive(model: Model, { together }: Partition, one: Cell, other: Cell, third: Cell): void {
  const [first, second, last] = [together(one, other), together(one, third), together(other, third)];
  model.define(() => {
    model.forbid(first, second, not(last));
    model.forbid(first, not(second), last);
    model.forbid(not(first), second, last);
  });
}
