import { FALSE, type Literal } from "@gp/engine";
import { edgesAround } from "@gp/grid";
import type { Model } from "../model.js";
import { Lookups, Verdicts } from "../shading/lookups.js";
import type { LoopVariables } from "./variables.js";

/** Up to so many sides, short clauses or a table say it all. */
const FEW = 4;

/** The three sides after the one at `place`, going round. A side that a cell lacks is never taken. */
const sidesBut = (place: number, sides: readonly Literal[]): Literal[] =>
  [1, 2, 3].map((onward) => sides[(place + onward) % FEW] ?? FALSE);

/** At most two of a cell's sides are taken, and none unless it is visited. */
export function limitSides(model: Model, visited: Literal, sides: readonly Literal[]): void {
  for (const side of sides) model.implies(side, visited);
  if (sides.length > FEW) model.count(sides, { max: 2 });
  else for (let place = 0; place < FEW; place++) model.forbid(...sidesBut(place, sides));
}

/** At least two of the sides are taken wherever `condition` holds. */
export function needTwoSides(model: Model, condition: Literal, sides: readonly Literal[]): void {
  if (condition === FALSE) return;
  if (sides.length > FEW) model.when(condition, () => model.count(sides, { min: 2 }));
  else for (let place = 0; place < FEW; place++) model.impliesAny(condition, sidesBut(place, sides));
}

/** The lowest bit says that a cell is visited, and the others which of its sides are taken. */
const NONE_OR_TWO = /* @__PURE__ */ new Verdicts(1 + FEW, [0, 0b00111, 0b01011, 0b01101, 0b10011, 0b10101, 0b11001]);

/** Both of those for every cell, where they are sure to hold. False, with nothing stated, if a cell has many sides. */
export function lookUpSides(model: Model, { size, visited, joins }: LoopVariables): boolean {
  const literals = new Array<Literal>((1 + FEW) * visited.length).fill(FALSE);
  const around = edgesAround(size);
  for (let cell = 0; cell < visited.length; cell++) {
    const sides = around[cell];
    if (sides.length > FEW) return false;
    literals[(1 + FEW) * cell] = visited[cell];
    for (let place = 0; place < sides.length; place++) literals[(1 + FEW) * cell + 1 + place] = joins[sides[place]];
  }
  model.propagator((search) => new Lookups(search, literals, NONE_OR_TWO));
  return true;
}
