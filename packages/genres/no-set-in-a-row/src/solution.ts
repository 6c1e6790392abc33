import { type SolutionKind, symbolSolution } from "@gp/genre/rules";
import { drawShape } from "./draw.js";
import { type NoSetInARow, type NoSetInARowSolution, SHAPE_NAMES, SHAPES, type Shape, shapeSigns } from "./parse.js";

export const solution: SolutionKind<NoSetInARow, NoSetInARowSolution> = symbolSolution<NoSetInARow, Shape>({
  notation: shapeSigns,
  palette: () => SHAPES,
  draw: (mark, cell, puzzle) => (puzzle.grid[cell] === mark ? [] : drawShape(puzzle, cell, mark)),
  describe: (mark) => `holds a ${SHAPE_NAMES[mark]}`,
});
