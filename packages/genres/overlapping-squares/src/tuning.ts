import { times } from "@gp/grid";
import { FALSE, type Literal, type Model } from "@gp/solver";
import type { Batch } from "./batches.js";
import type { OverlappingSquares } from "./parse.js";
import type { OverlappingSquaresVariables } from "./solve.js";
import { tally } from "./tally.js";

/** Enough to have the large squares tried first, and too little to outweigh a conflict. */
const PER_UNIT_OF_SIDE = 0.01;

export function tune(
  model: Model,
  { batches }: OverlappingSquaresVariables,
  { rows, columns }: OverlappingSquares,
): void {
  for (const { side, places } of batches) for (const { used } of places) model.tryFirst(used, side * PER_UNIT_OF_SIDE);
  requireRoomOnLines(model, batches, rows, columns, (batch, row) => batch.uses[row]);
  requireRoomOnLines(model, batches, columns, rows, (batch, column) => batch.uses.map((row) => row[column]));
}

/**
 * The sides that lie on one grid line need a point more than their length each. This follows from the rules, and lets
 * the search rule out a row or a column for a square at once.
 */
function requireRoomOnLines(
  model: Model,
  batches: readonly Batch[],
  breadth: number,
  length: number,
  startingOn: (batch: Batch, line: number) => readonly Literal[],
): void {
  const lines = times(breadth + 1, (): { steps: Literal[]; points: number[] } => ({ steps: [], points: [] }));
  let pointsNeeded = 0;
  for (const batch of batches) {
    const { side, count } = batch;
    const most = Math.min(count, Math.floor((length + 1) / (side + 1)));
    const steps: Literal[] = [];
    for (let start = 0; start + side <= breadth && most > 0; start++) {
      for (const step of tally(model, startingOn(batch, start), most)) {
        steps.push(step);
        for (const line of [lines[start], lines[start + side]]) {
          line.steps.push(step);
          line.points.push(side + 1);
        }
      }
    }
    model.count(steps, count);
    pointsNeeded += 2 * count * (side + 1);
  }
  for (const { steps, points } of lines) model.sum(steps, points, { max: length + 1 });
  if (pointsNeeded > lines.length * (length + 1)) model.require(FALSE);
}
