import { FALSE, type Literal, not } from "@gp/engine";
import type { Model } from "../model.js";

/** Up to so many sides, short clauses say it all, and are written out because building them is much of a solve. */
const FEW = 4;

const sideAt = (sides: readonly Literal[], place: number): Literal => (place < sides.length ? sides[place] : FALSE);

/** At most two of a cell's sides are taken, and none unless it is visited. */
export function limitSides(model: Model, visited: Literal, sides: readonly Literal[]): void {
  for (const side of sides) model.implies(side, visited);
  if (sides.length > FEW) {
    model.count(sides, { max: 2 });
    return;
  }
  const first = sideAt(sides, 0);
  const second = sideAt(sides, 1);
  const third = sideAt(sides, 2);
  const fourth = sideAt(sides, 3);
  model.requireAny([not(second), not(third), not(fourth)]);
  model.requireAny([not(third), not(fourth), not(first)]);
  model.requireAny([not(fourth), not(first), not(second)]);
  model.requireAny([not(first), not(second), not(third)]);
}

/** At least two of the sides are taken wherever `condition` holds. */
export function needTwoSides(model: Model, condition: Literal, sides: readonly Literal[]): void {
  if (condition === FALSE) return;
  if (sides.length > FEW) {
    model.when(condition, () => model.count(sides, { min: 2 }));
    return;
  }
  const first = sideAt(sides, 0);
  const second = sideAt(sides, 1);
  const third = sideAt(sides, 2);
  const fourth = sideAt(sides, 3);
  model.impliesAny(condition, [second, third, fourth]);
  model.impliesAny(condition, [third, fourth, first]);
  model.impliesAny(condition, [fourth, first, second]);
  model.impliesAny(condition, [first, second, third]);
}
