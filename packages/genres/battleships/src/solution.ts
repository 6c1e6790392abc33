import { type Shaded, type SolutionKind, shadingSolution } from "@gp/genre/rules";
import { drawShips } from "./draw.js";
import type { Battleships } from "./parse.js";

export const solution: SolutionKind<Battleships, Shaded> = {
  ...shadingSolution,
  draw: drawShips,
  describe: (mark) => (mark === "#" ? "holds a ship piece" : "is sea"),
};
