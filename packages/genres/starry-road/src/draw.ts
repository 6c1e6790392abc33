import { type Drawing, drawRegions } from "@gp/genre/rules";
import type { StarryRoad } from "./parse.js";

export const draw = (puzzle: StarryRoad): Drawing => ({
  gridLines: "dotted",
  items: drawRegions(puzzle, puzzle.regions),
});
