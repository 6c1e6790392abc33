import { filledSpot, optionalSpot, type Spot } from "@gp/genre/rules";
import { type Point, pointOf, type Size, times } from "@gp/grid";
import { number, OPERATOR, RELATION, TARGET } from "./read-square.js";
import type { Equation, Square } from "./square.js";

function spotsAlong(
  square: Square,
  way: "across" | "down",
  at: (line: number, along: number) => Point,
): Spot<Square>[] {
  return square[way].flatMap((equation, line) => {
    const { operators, relation, target } = equation;
    const changed = (change: Partial<Equation>): Square => ({
      ...square,
      [way]: square[way].with(line, { ...equation, ...change }),
    });
    return [
      ...operators.map((operator, index) =>
        filledSpot(at(line, index + 0.5), OPERATOR, operator, (sign) =>
          changed({ operators: operators.with(index, sign) }),
        ),
      ),
      filledSpot(at(line, operators.length + 0.5), RELATION, relation, (sign) => changed({ relation: sign })),
      filledSpot(at(line, operators.length + 1), TARGET, target, (typed) => changed({ target: typed })),
    ];
  });
}

export const spots = (square: Square, size: Size): Spot<Square>[] => [
  ...square.givens.map((given, cell) =>
    optionalSpot(pointOf(size, cell), number, given, (typed) => ({
      ...square,
      givens: square.givens.with(cell, typed),
    })),
  ),
  ...spotsAlong(square, "across", (row, column) => ({ row, column })),
  ...spotsAlong(square, "down", (column, row) => ({ row, column })),
];

/** Sums that any numbers meet. */
export function blank({ rows }: Size): Square {
  const equations = times(
    rows,
    (): Equation => ({ operators: times(rows - 1, () => "+"), relation: ">", target: "0" }),
  );
  return { givens: times(rows * rows, () => null), across: equations, down: equations };
}
