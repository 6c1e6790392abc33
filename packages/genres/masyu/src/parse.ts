import { cellsField, type Fields, type Puzzle, signs } from "@gp/genre/rules";
import type { Grid } from "@gp/grid";

export type Circle = "W" | "B";

export interface Masyu extends Puzzle {
  readonly grid: Grid<Circle | null>;
}

export const fields: Fields<Masyu> = {
  grid: cellsField({
    ...signs({ W: ["○", "◯", "⚪"], B: ["●", "⬤", "⚫"] }),
    name: (circle) => (circle === "W" ? "white circle" : "black circle"),
  }),
};
