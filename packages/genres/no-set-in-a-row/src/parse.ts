import { cellsField, type Fields, type Notation, type Puzzle, type Symbols, signs } from "@gp/genre/rules";
import type { Grid } from "@gp/grid";

export const SHAPES = ["A", "B", "C"] as const;
export type Shape = (typeof SHAPES)[number];

export const SHAPE_NAMES: Readonly<Record<Shape, string>> = { A: "triangle", B: "square", C: "circle" };

export interface NoSetInARow extends Puzzle {
  readonly grid: Grid<Shape | null>;
}

export type NoSetInARowSolution = Symbols<Shape>;

export const shapeSigns: Notation<Shape> = {
  ...signs({ A: ["△", "▲"], B: ["□", "■"], C: ["○", "◯", "●"] }),
  name: (shape) => SHAPE_NAMES[shape],
};

export const fields: Fields<NoSetInARow> = {
  grid: cellsField(shapeSigns),
};
