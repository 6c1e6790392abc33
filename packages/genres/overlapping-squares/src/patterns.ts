import { type Cell, cellName, neighbours, pointOf, type Size } from "@gp/grid";
import { type Instance, type Literal, type Model, not, type Pieces, TECHNIQUES } from "@gp/solver";
import { type Batch, usesAround } from "./batches.js";
import { leaveRoomFor } from "./in-the-way.js";
import type { OverlappingSquares } from "./parse.js";
import type { OverlappingSquaresVariables } from "./solve.js";

const NEIGHBOURING_NUMBERS = { name: "neighbouring numbers", cost: 2 };

export function teach(
  model: Model,
  { squares, batches }: OverlappingSquaresVariables,
  puzzle: OverlappingSquares,
): void {
  model.rule("sum", () =>
    model.clues("grid", puzzle.grid, (sum, cell) => keepLargerAway(model, puzzle, batches, cell, sum)),
  );
  model.rule("squares", () =>
    model.rule("apart", () => {
      for (const batch of batches) if (batch.count === 1) leaveRoomFor(model, puzzle, squares, batches, batch);
    }),
  );
  model.rule("sum", () =>
    model.rule("apart", () =>
      model.clues("grid", puzzle.grid, (larger, cell) => {
        for (const other of neighbours(puzzle)[cell]) {
          const gap = larger - (puzzle.grid[other] ?? Infinity);
          if (gap > 0 || (gap === 0 && cell < other))
            model.clue("grid", other, () => partNumbers(model, puzzle, squares, batches, [cell, other], gap));
        }
      }),
    ),
  );
}

/** Nobody tries a square round a number that is less than its side. */
function keepLargerAway(model: Model, size: Size, batches: readonly Batch[], cell: Cell, sum: number): void {
  const name = `the ${sum} at ${cellName(size, cell)}`;
  model.instance(
    () => ({
      name,
      cells: [cell],
      technique: TECHNIQUES.evident,
      broken: () => `${name} lies in a square whose side is more than that`,
    }),
    () => {
      for (const batch of batches)
        if (batch.side > sum) for (const used of usesAround(batch, pointOf(size, cell))) model.forbid(used);
    },
  );
}

/** At most one outline runs between two adjacent numbers, so they differ by the side of its square. */
function partNumbers(
  model: Model,
  puzzle: OverlappingSquares,
  squares: Pieces,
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
      explain: (view) =>
        `${start}${fitting.some(view.concludes) ? ", which has one place left" : ""}. So ${squares.claimIn(view)}`,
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
