import { distance, type Size } from "@gp/grid";
import { type Model, not, type SeededRegions } from "@gp/solver";

/** High enough to outlast the first thousands of conflicts. */
const STAGE_PRIORITY = 1e60;
const PRIORITY_PER_STEP = 0.01;

/**
 * Has the search look at compact regions first, since most solutions have them. It rules nothing out: a stage is a
 * free variable that is tried as true, and turns false once it is shown to leave no solution. Its detour is how much
 * further than its nearest letter a cell's owner may be.
 */
export function preferNearLetters(
  model: Model,
  size: Size,
  { owners, seeds }: SeededRegions,
  detours: readonly number[],
): void {
  const stages = model.booleans(detours.length);
  stages.forEach((stage, index) => {
    model.tryFirst(stage, STAGE_PRIORITY);
    if (index > 0) model.implies(stages[index - 1], stage);
  });
  owners.forEach(({ values, literals }, cell) => {
    if (values.length < 2) return;
    const distances = values.map((owner) => distance(size, cell, seeds.cells[owner][0]));
    const nearest = Math.min(...distances);
    distances.forEach((steps, index) => {
      model.tryFirst(not(literals[index]), PRIORITY_PER_STEP * steps);
      const stage = detours.findLastIndex((detour) => steps > nearest + detour);
      if (stage >= 0) model.forbid(stages[stage], literals[index]);
    });
  });
}
