import {
  cellsField,
  type Fields,
  type Puzzle,
  type SolutionKind,
  type Symbols,
  signs,
  symbolSolution,
} from "@gp/genre/rules";
import type { Grid } from "@gp/grid";
import { drawShape } from "./draw.js";

export const SHAPES = ["A", "B", "C"] as const;
export type Shape = (typeof SHAPES)[number];

export const SHAPE_NAMES: Readonly<Record<Shape, string>> = { A: "triangle", B: "square", C: "circle" };

export interface NoSetInARow extends Puzzle {
  readonly grid: Grid<Shape | null>;
}

export type NoSetInARowSolution = Symbols<Shape>;

const shape = signs({ A: ["△", "▲"], B: ["□", "■"], C: ["○", "◯", "●"] });

export const fields: Fields<NoSetInARow> = {
  grid: cellsField(shape),
};

export const solution: SolutionKind<NoSetInARow, NoSetInARowSolution> = symbolSolution<NoSetInARow, Shape>({
  notation: shape,
  palette: () => SHAPES,
  draw: (mark, cell, puzzle) => (puzzle.grid[cell] === mark ? [] : drawShape(puzzle, cell, mark)),
  describe: (mark) => `holds a ${SHAPE_NAMES[mark]}`,
});
