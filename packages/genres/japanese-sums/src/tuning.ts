import { type Line, linesFrom } from "@gp/grid";
import { type Model, tuned } from "@gp/solver";
import type { JapaneseSums, Sums } from "./parse.js";

interface CluedLine {
  readonly side: "left" | "top";
  readonly index: number;
  readonly cells: Line;
  readonly sums: Sums;
}

/** In a group of several cells, the numbers fall short of the largest by about so much. */
const BELOW_THE_LARGEST = 1.5;

/** The lines that have sums. Solving takes the fullest first, as what those settle makes the others cheaper to state. */
export function cluedLines(model: Model, puzzle: JapaneseSums): CluedLine[] {
  const lines: CluedLine[] = [];
  for (const side of ["left", "top"] as const) {
    linesFrom(puzzle, side).forEach((cells, index) => {
      const sums = puzzle[side][index];
      if (sums) lines.push({ side, index, cells, sums });
    });
  }
  const perCell = puzzle.numbers.reduce((most, number) => Math.max(most, number - BELOW_THE_LARGEST), 1);
  const spareIn = ({ cells, sums }: CluedLine): number =>
    sums.reduce((spare: number, sum) => spare - 1 - (sum === "?" ? 1 : Math.ceil(sum / perCell)), cells.length);
  return tuned(
    model,
    () => lines,
    () => lines.sort((one, other) => spareIn(one) - spareIn(other)),
  );
}
