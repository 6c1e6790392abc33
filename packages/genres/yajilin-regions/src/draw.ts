import { type Drawing, drawEach, drawRegions } from "@gp/genre/rules";
import { pointOf } from "@gp/grid";
import type { YajilinRegions } from "./parse.js";

export const draw = (puzzle: YajilinRegions): Drawing => ({
  gridLines: "dotted",
  items: [
    ...drawRegions(puzzle, puzzle.regions),
    ...drawEach(puzzle.grid, (count, cell) => ({
      kind: "text",
      at: pointOf(puzzle, cell),
      text: `${count}`,
      inCorner: true,
    })),
  ],
});
