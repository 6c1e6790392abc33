import type { Puzzle } from "@gp/genre";
import { type Cell, cells, makeGrid } from "@gp/grid";
import { type Literal, type Model, not, type Shading, shading } from "@gp/solver";
import { withBudget } from "../../budget.js";
import type { Plan } from "./plan.js";

const CONFLICTS_FOR_A_PACKING = 5000;

interface Place {
  readonly cells: readonly Cell[];
}

/**
 * Places that do not overlap, that have the plan's symmetry, and that meet the rules, or `undefined` if there are none.
 * It takes what it can of them in their order. Throws `OutOfTime` where they are hard to find.
 */
export function packed<P extends Puzzle, S, T extends Place>(
  plan: Plan<P, S>,
  places: readonly T[],
  rules: (model: Model, covered: Shading, uses: readonly Literal[]) => void,
): T[] | undefined {
  const { size, mappings } = plan;
  const keyOf = (some: readonly Cell[]): string => String(some.toSorted((one, other) => one - other));
  return withBudget({ ...plan.order.budget, conflictLimit: CONFLICTS_FOR_A_PACKING }, (model) => {
    const covered = shading(model, size);
    const uses = places.map(() => model.boolean());
    const over = makeGrid(size, (): Literal[] => []);
    places.forEach((place, at) => {
      for (const cell of place.cells) over[cell].push(uses[at]);
      model.tryFirst(uses[at], 1 - at / places.length);
    });
    for (const cell of cells(size)) model.count([not(covered[cell]), ...over[cell]], 1);
    const byKey = new Map(mappings.length > 1 ? places.map((place, at) => [keyOf(place.cells), uses[at]]) : []);
    for (const mapping of mappings.slice(1)) {
      places.forEach((place, at) => {
        const image = byKey.get(keyOf(place.cells.map((cell) => mapping[cell])));
        if (image === undefined) model.forbid(uses[at]);
        else model.implies(uses[at], image);
      });
    }
    rules(model, covered, uses);
    return model.engine.solve() ? places.filter((_, at) => model.engine.holds(uses[at])) : undefined;
  });
}
