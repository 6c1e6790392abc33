import type { Variables } from "@gp/genre";
import { makeGrid, type Point, pointOf, type Size, times } from "@gp/grid";
import { Choice, FALSE, type Literal, type Model, not } from "@gp/solver";
import { type Batch, placeBatches, usesAround } from "./batches.js";
import type { OverlappingSquares } from "./parse.js";
import { tally } from "./tally.js";

export interface OverlappingSquaresVariables extends Variables {
  /** The literal that says a square of this side is drawn with its top-left cell here. */
  isDrawn(side: number, topLeft: Point): Literal;
}

export function build(model: Model, puzzle: OverlappingSquares): OverlappingSquaresVariables {
  const batches = placeBatches(model, puzzle);
  model.rule("squares", () => {
    for (const batch of batches) model.count(batch.uses.flat(), batch.count);
    model.rule("sum", () =>
      model.clues("grid", puzzle.grid, (sum, cell) => requireSum(model, batches, pointOf(puzzle, cell), sum)),
    );
    model.rule("apart", () => {
      requireRoomOnLines(model, batches, puzzle.rows, puzzle.columns, (batch, row) => batch.uses[row]);
      requireRoomOnLines(model, batches, puzzle.columns, puzzle.rows, (batch, column) =>
        batch.uses.map((row) => row[column]),
      );
    });
  });
  model.rule("apart", () => requireApart(model, puzzle, batches));
  return {
    isDrawn: (side, { row, column }) => batches.find((batch) => batch.side === side)?.uses[row]?.[column] ?? FALSE,
    picture: { cells: makeGrid(puzzle, (cell) => sideStartingAt(model, batches, pointOf(puzzle, cell))) },
  };
}

/** It goes by how many squares of each side hold the cell, so that what is learnt holds wherever they lie. */
function requireSum(model: Model, batches: readonly Batch[], point: Point, sum: number): void {
  const steps: Literal[] = [];
  const sides: number[] = [];
  for (const batch of batches) {
    const { side, count } = batch;
    for (const step of tally(model, usesAround(batch, point), Math.min(count, Math.floor(sum / side) + 1))) {
      steps.push(step);
      sides.push(side);
    }
  }
  model.sum(steps, sides, sum);
}

/** At most one level side, and one upright side, reaches each point at which grid lines cross. */
function requireApart(model: Model, { rows, columns }: Size, batches: readonly Batch[]): void {
  const width = columns + 1;
  for (const [along, across] of [
    [1, width],
    [width, 1],
  ]) {
    const reaching = times((rows + 1) * width, (): Literal[] => []);
    for (const { side, uses } of batches) {
      for (let row = 0; row < uses.length; row++) {
        model.spend(side * columns);
        uses[row].forEach((used, column) => {
          if (model.rulesOut(used)) return;
          for (let distance = 0; distance <= side; distance++) {
            const point = row * width + column + distance * along;
            reaching[point].push(used);
            reaching[point + side * across].push(used);
          }
        });
      }
    }
    for (const rivals of reaching) model.count(rivals, { max: 1 });
  }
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

function sideStartingAt(model: Model, batches: readonly Batch[], { row, column }: Point): Choice<number | "."> {
  const fitting = batches.filter(({ uses }) => !model.rulesOut(uses[row]?.[column] ?? FALSE));
  const uses = fitting.map((batch) => batch.uses[row][column]);
  return new Choice<number | ".">([...fitting.map(({ side }) => side), "."], [...uses, not(model.or(uses))]);
}
