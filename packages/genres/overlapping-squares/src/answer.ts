import { type AnswerKey, cellByCell, lastDigit, rowKey } from "@gp/genre/rules";
import type { OverlappingSquares, Square } from "./parse.js";
import { sumsOf } from "./sums.js";

export const key: AnswerKey<OverlappingSquares, readonly Square[]> = rowKey({
  enter: "a digit for each cell, left to right: the last of the sum of the sides of the squares that hold it",
  spell(puzzle, squares) {
    const sums = sumsOf(puzzle, squares);
    return cellByCell((cell) => lastDigit(sums[cell]));
  },
});
