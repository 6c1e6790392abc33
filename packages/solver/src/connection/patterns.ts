import type { Literal } from "@gp/engine";
import type { Board, Cell, Grid, Size } from "@gp/grid";
import type { Model } from "../model.js";
import type { Shading } from "../shading/shading.js";
import type { Barrier } from "./connected.js";

/** For hints, under the rule of `requireConnected`: the group must find its way round the barriers. */
export function teachBarriers(model: Model, board: Board, present: Grid<Literal>, barriers: readonly Barrier[]): void {
  model.pattern(() => model.teaching.connection.connectPastBarriers(model, board, present, barriers));
}

/** For hints, where both the shaded cells and the others must connect: no block is chequered, and each meets the rim once. */
export function teachTwoHalves(model: Model, size: Size, shaded: Shading): void {
  model.pattern(() => model.teaching.connection.connectBothHalves(model, size, shaded));
}

/** For hints, where the unshaded half must match a shaded one that has no 2×2 block. */
export function teachNoUnshadedBlocks(model: Model, size: Size, shaded: Shading): void {
  model.pattern(() => model.teaching.connection.forbidUnshadedBlocks(model, size, shaded));
}

/** For hints: a half turn about the centre swaps the shaded cells and the others. The `reason` is told once. */
export function teachHalfTurn(model: Model, size: Size, shaded: Shading, reason: string): void {
  model.pattern(() => model.teaching.connection.swapByHalfTurn(model, size, shaded, reason));
}

/**
 * For hints, where both halves connect and neither has a 2×2 block, on a grid whose sides are even: the line between
 * them cannot end at the `gaps`, which are the pairs of rim cells an even number of cells along a side.
 */
export function teachCornerParity(
  model: Model,
  size: Size,
  shaded: Shading,
  gaps: readonly (readonly [Cell, Cell])[],
): void {
  model.pattern(() => model.teaching.connection.keepOffGaps(model, size, shaded, gaps));
}
