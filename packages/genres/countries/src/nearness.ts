import { distance, type Size } from "@gp/grid";
import { type Literal, type Model, not, type SeededRegions } from "@gp/solver";

/** How much further than its nearest letter a cell's owner may be, at each stage of the search. */
const DETOURS = [2, 4, 7];
/** High enough to outlast the first thousands of conflicts. */
const STAGE_PRIORITY = 1e60;
const PRIORITY_PER_STEP = 0.01;

/**
 * Has the search look at compact regions first, since most solutions have them. It rules nothing out: a stage is a free
 * variable that is tried as true, and turns false once it leaves no solution. Each letter has its own, so that one can
 * go far while the rest stay near. Stages slow a proof down, so they come in only after so many conflicts.
 */
export function preferNearLetters(model: Model, size: Size, { owners, seeds }: SeededRegions, conflicts: number): void {
  const eachOwner = (visit: (held: Literal, owner: number, steps: number, detour: number) => void): void =>
    owners.forEach(({ values, literals }, cell) => {
      const distances = values.map((owner) => distance(size, cell, seeds.cells[owner][0]));
      const nearest = Math.min(...distances);
      distances.forEach((steps, index) => void visit(literals[index], values[index], steps, steps - nearest));
    });
  eachOwner((held, _, steps) => model.tryFirst(not(held), PRIORITY_PER_STEP * steps));
  model.ifHard(conflicts, () => {
    const stagesByOwner = seeds.cells.map(() => model.booleans(DETOURS.length));
    for (const stages of stagesByOwner) {
      stages.forEach((stage, index) => {
        model.tryFirst(stage, STAGE_PRIORITY * (1 + index));
        if (index > 0) model.implies(stages[index - 1], stage);
      });
    }
    eachOwner((held, owner, _, detour) => {
      const stage = DETOURS.findLastIndex((most) => detour > most);
      if (stage >= 0) model.forbid(stagesByOwner[owner][stage], held);
      if (conflicts > 0) model.tryFirst(not(held));
    });
  });
}
