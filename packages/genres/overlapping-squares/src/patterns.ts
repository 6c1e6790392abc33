import { type Cell, cellName, neighbours, pointOf } from "@gp/grid";
import { type Instance, type Literal, type Model, not } from "@gp/solver";
import { type Batch, usesAround } from "./batches.js";
import type { OverlappingSquares } from "./parse.js";
import type { OverlappingSquaresVariables } from "./solve.js";

const NEIGHBOURING_NUMBERS = { name: "neighbouring numbers", cost: 2 };

/** At most one outline runs between two adjacent numbers, so they differ by the side of its square. */
export function teach(model: Model, { batches }: OverlappingSquaresVariables, puzzle: OverlappingSquares): void {
  model.rule("sum", () =>
    model.rule("apart", () =>
      model.clues("grid", puzzle.grid, (larger, cell) => {
        for (const other of neighbours(puzzle)[cell]) {
          const gap = larger - (puzzle.grid[other] ?? Infinity);
          if (gap > 0 || (gap === 0 && cell < other))
            model.clue("grid", other, () => partNumbers(model, puzzle, batches, [cell, other], gap));
        }
      }),
    ),
  );
}

function partNumbers(
  model: Model,
  puzzle: OverlappingSquares,
  batches: readonly Batch[],
  cells: Cell[],
  gap: number,
): void {
  const fitting: Literal[] = [];
  const others: Literal[] = [];
  for (const batch of batches) {
    const [larger, smaller] = cells.map((cell) => new Set(usesAround(batch, pointOf(puzzle, cell))));
    for (const used of larger) if (!smaller.has(used)) (batch.side === gap ? fitting : others).push(used);
    for (const used of smaller) if (!larger.has(used)) others.push(used);
  }
  function words(): Instance {
    const [first, second] = cells.map((cell) => `the ${puzzle.grid[cell]} at ${cellName(puzzle, cell)}`);
    const name = `${first} and ${second}`;
    const start =
      gap === 0
        ? `${name} are equal, so no outline runs between them`
        : `${name} differ by ${gap}, so the one outline between them is that of a square of side ${gap} round the first`;
    return {
      name,
      cells,
      technique: NEIGHBOURING_NUMBERS,
      explain: ({ concludes, claim }) =>
        `${start}${fitting.some(concludes) ? ", which has one place left" : ""}. So ${claim}`,
      broken: ({ uses }) =>
        gap === 0
          ? `an outline runs between ${name}, which are equal`
          : `${name} differ by ${gap}, but ${others.some(uses) ? "another outline runs between them" : `no square of side ${gap} can part them`}`,
    };
  }
  model.instance(words, () => {
    for (const used of others) model.require(not(used));
    if (gap > 0) model.requireAny(fitting);
  });
}
