import { type Fields, loopSolution, type Puzzle, regionsField, type SolutionKind, symbolIn } from "@gp/genre/rules";
import type { Loop, Regions } from "@gp/grid";

export interface StarryRoad extends Puzzle {
  readonly regions: Regions;
}

export const STAR = "*";

export const fields: Fields<StarryRoad> = {
  regions: regionsField(),
};

export const solution: SolutionKind<Puzzle, Loop> = loopSolution({
  sign: STAR,
  spellings: ["★", "☆", "⭐"],
  description: "holds a star",
  draw: (size, cell) => symbolIn(size, cell, "star"),
});
