import { not, type Propagator, type Search } from "@gp/engine";
import { type Cell, edgesAround, neighbours } from "@gp/grid";
import type { Model } from "../model.js";
import type { Shading } from "../shading/shading.js";
import { GUARD_TAG } from "../statement.js";
import type { LoopVariables } from "./variables.js";

/** For search: the part of `leaveWaysOut` that it cannot do without, at next to no cost to state. */
export function watchWaysOut(model: Model, loop: LoopVariables, shaded: Shading): void {
  model.shortcut(() => {
    if (model.isUnconditional) model.propagator((search) => waysOut(search, loop, shaded));
  });
}

/** A cell with two sides left is shaded or uses both, so neither leads to a shaded cell. */
function waysOut(search: Search, { size, visited, joins }: LoopVariables, shaded: Shading): Propagator {
  const adjacent = neighbours(size);
  const around = edgesAround(size);
  const isDecided = (cell: Cell): boolean => search.isTrue(visited[cell]) || search.isFalse(visited[cell]);
  function notice(cell: Cell): void {
    // Once the cell is decided, the rules themselves say as much.
    if (cell === GUARD_TAG || isDecided(cell)) return;
    const sides = around[cell];
    let left = 0;
    for (const edge of sides) if (!search.isFalse(joins[edge])) left++;
    if (left !== 2) return;
    for (let place = 0; place < sides.length; place++)
      if (!search.isFalse(joins[sides[place]])) search.implyLazily(not(shaded[adjacent[cell][place]]), cell);
  }
  for (let cell = 0; cell < visited.length; cell++) {
    if (isDecided(cell)) continue;
    for (const edge of around[cell]) if (!search.isFalse(joins[edge])) search.watch(not(joins[edge]), cell);
    notice(cell);
  }
  return {
    notice,
    explain(literal, cell, causes) {
      for (const edge of around[cell]) if (search.heldBefore(not(joins[edge]), literal)) causes.push(not(joins[edge]));
    },
  };
}
