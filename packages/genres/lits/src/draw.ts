import { type Drawing, drawRegions } from "@gp/genre/rules";
import type { Lits } from "./parse.js";

export const draw = (puzzle: Lits): Drawing => ({ gridLines: "dotted", items: drawRegions(puzzle, puzzle.regions) });
