import { type SolutionKind, signs, symbolSolution } from "@gp/genre/rules";
import { drawSign } from "./draw.js";
import { FOOD_NAMES, type Food, type HamSandwiches, type HamSandwichesSolution } from "./parse.js";

export const solution: SolutionKind<HamSandwiches, HamSandwichesSolution> = symbolSolution<HamSandwiches, Food>({
  notation: signs({ H: [], B: [] }),
  blanks: signs({ x: ["×"] }),
  palette: () => ["H", "B", "."],
  draw: (food, cell, puzzle) => (puzzle.grid[cell] === food ? [] : drawSign(puzzle, cell, food)),
  describe: (food) => `holds ${FOOD_NAMES[food]}`,
});
