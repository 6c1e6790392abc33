import { type Cell, pointOf, type Size } from "@gp/grid";
import { Choice, FALSE, type Literal, type Model, not, requireTotal, TRUE } from "@gp/solver";
import { type Batch, usesAround } from "./batches.js";
import { tally } from "./tally.js";
import { sumWords } from "./words.js";

/** It goes by how many squares of each side hold the cell, so that what is learnt holds wherever they lie. */
export function requireSum(model: Model, size: Size, batches: readonly Batch[], cell: Cell, sum: number): void {
  const around = batches.map((batch) => usesAround(batch, pointOf(size, cell)));
  const tallies = batches.map(({ side, count }, index) =>
    tally(model, around[index], Math.min(count, Math.floor(sum / side) + 1)),
  );
  const shareOf = (steps: readonly Literal[], side: number): Choice<number> => {
    const reached = [TRUE, ...steps];
    return new Choice(
      reached.map((_, count) => count * side),
      reached.map((step, count) => model.and([step, not(steps[count] ?? FALSE)])),
    );
  };
  model.instance(
    () => sumWords(size, batches, around, cell, sum),
    () => {
      const sides = tallies.flatMap((steps, index) => steps.map(() => batches[index].side));
      model.sum(tallies.flat(), sides, sum);
      // A solver knows which sides can make up a number, and not only which are too long for it.
      model.pattern(() =>
        requireTotal(
          model,
          tallies.map((steps, index) => shareOf(steps, batches[index].side)),
          sum,
        ),
      );
    },
  );
}
