import { type Drawing, drawEach, outside, type SceneItem, symbolIn, textIn } from "@gp/genre/rules";
import type { JapaneseSums } from "./parse.js";

/** The last sum stands next to the grid. A line with no numbers shows a dash. */
const drawSums = (puzzle: JapaneseSums, side: "top" | "left"): SceneItem[] =>
  drawEach(puzzle[side], (sums, index) =>
    (sums.length === 0 ? ["–"] : sums).map((sum, place, { length }) => ({
      kind: "text",
      at: outside(puzzle, side, index, length - place),
      text: `${sum}`,
    })),
  );

export const draw = (puzzle: JapaneseSums): Drawing => ({
  gridLines: "solid",
  items: [
    ...drawSums(puzzle, "top"),
    ...drawSums(puzzle, "left"),
    ...drawEach(puzzle.grid, (given, cell) =>
      given === "x" ? symbolIn(puzzle, cell, "cross") : textIn(puzzle, cell, given),
    ),
  ],
  legend: { title: "Numbers", entries: puzzle.numbers.map((number) => ({ kind: "text", text: `${number}` })) },
});
