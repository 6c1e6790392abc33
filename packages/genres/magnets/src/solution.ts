import { type SolutionKind, signs, symbolSolution } from "@gp/genre/rules";
import { drawSign } from "./draw.js";
import { type Magnets, type MagnetsSolution, POLE_NAMES, type Pole } from "./parse.js";

export const solution: SolutionKind<Magnets, MagnetsSolution> = symbolSolution<Magnets, Pole>({
  notation: signs({ "+": [], "-": [] }),
  blanks: signs({ x: ["×"] }),
  palette: () => ["+", "-", "."],
  draw: (pole, cell, puzzle) => (puzzle.grid[cell] === pole ? [] : drawSign(puzzle, cell, pole)),
  describe: (pole) => `holds ${POLE_NAMES[pole]}`,
});
