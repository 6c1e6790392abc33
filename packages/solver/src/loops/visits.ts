import type { Edge } from "@gp/grid";
import type { Place } from "../instance.js";
import type { Model } from "../model.js";
import type { LoopVariables } from "./variables.js";

export interface BorderedRegion extends Place {
  /** The edges to each region that it borders, by that region's number, as `regionGraph` has them. */
  readonly borders: ReadonlyMap<number, readonly Edge[]>;
}

/** The loop enters a region once, and leaves it once. */
export function requireOneVisit(model: Model, { joins }: LoopVariables, region: BorderedRegion): void {
  const crossings = [...region.borders.values()].flat().map((edge) => joins[edge]);
  model.instance(
    () => model.teaching.loops.visitWords(region, crossings),
    () => model.count(crossings, 2),
  );
}

/** For hints: what follows where one unbroken loop meets `requireOneVisit` in each region. */
export function teachOneVisit(model: Model, loop: LoopVariables, regions: readonly BorderedRegion[]): void {
  model.pattern(() => {
    model.teaching.loops.crossEachBorderOnce(model, loop, regions);
    for (const region of regions)
      model.region(region.cells, () => model.teaching.loops.visitInOnePiece(model, loop, region));
  });
}
