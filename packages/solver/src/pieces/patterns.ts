import type { Model } from "../model.js";
import type { LineTotals } from "./line-totals.js";
import type { Pieces } from "./pieces.js";

/** For hints: a line's total rules out the places that would give it too much. Weights are those of `requireLineTotals`. */
export function teachRoomInLines(model: Model, puzzle: LineTotals, pieces: Pieces, weights?: readonly number[]): void {
  model.pattern(() => model.teaching.pieces.teachRoomInLines(model, puzzle, pieces, weights));
}

/**
 * For hints, where pieces never touch, not even at a corner: a line that has few cells to spare keeps pieces away from
 * its sides. `gap` is what hints call the empty cells round a piece: `sea`.
 */
export function teachCrowdedLines(model: Model, puzzle: LineTotals, pieces: Pieces, gap: string): void {
  model.pattern(() => model.teaching.pieces.teachCrowdedLines(model, puzzle, pieces, gap));
}

/** For hints, where all pieces are straight and never touch: the long ones must share the lines that have room for them. */
export function teachLongPieces(model: Model, puzzle: LineTotals, pieces: Pieces): void {
  model.pattern(() => model.teaching.pieces.teachLongPieces(model, puzzle, pieces));
}
