import type { Literal } from "@gp/engine";
import type { Cell, Grid } from "@gp/grid";
import type { Model } from "./model.js";

/** One way to lay a piece on the grid. Equal pieces share their placements, so swapping them changes nothing. */
export interface Placement {
  readonly cells: readonly Cell[];
  readonly used: Literal;
}

export const placement = (model: Model, cells: readonly Cell[]): Placement => ({ cells, used: model.boolean() });

export const usesOf = (placements: readonly Placement[]): Literal[] => placements.map(({ used }) => used);

/**
 * A cell is occupied exactly when a placement that is used covers it.
 * Returns, for each cell, the literals of the placements that cover it.
 */
export function requireCover(
  model: Model,
  occupied: Grid<Literal>,
  placements: readonly Placement[],
): Grid<readonly Literal[]> {
  const covering = occupied.map((): Literal[] => []);
  for (const { cells, used } of placements) {
    for (const cell of cells) {
      model.implies(used, occupied[cell]);
      covering[cell].push(used);
    }
  }
  for (let cell = 0; cell < occupied.length; cell++) model.impliesAny(occupied[cell], covering[cell]);
  return covering;
}
