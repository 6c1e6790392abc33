import { type Drawing, drawEach, type SceneItem, textIn } from "@gp/genre/rules";
import type { Point } from "@gp/grid";
import { type ArithmeticSquare, type Equation, PRINTED } from "./square.js";

/** Each sign stands half a cell past the cell before it, and the target one cell past the last. */
function drawEquation({ operators, relation, target }: Equation, at: (along: number) => Point): SceneItem[] {
  return [
    ...[...operators, relation].map(
      (sign, index): SceneItem => ({ kind: "text", at: at(index + 0.5), text: PRINTED[sign] }),
    ),
    { kind: "text", at: at(operators.length + 1), text: target.replace("-", PRINTED["-"]) },
  ];
}

export const draw = (puzzle: ArithmeticSquare): Drawing => ({
  gridLines: "boxes",
  items: [
    ...puzzle.grid.across.flatMap((equation, row) => drawEquation(equation, (column) => ({ row, column }))),
    ...puzzle.grid.down.flatMap((equation, column) => drawEquation(equation, (row) => ({ row, column }))),
    ...drawEach(puzzle.grid.givens, (given, cell) => textIn(puzzle, cell, given)),
  ],
});
