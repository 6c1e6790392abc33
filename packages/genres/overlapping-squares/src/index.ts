import { defineGenre, type Genre } from "@gp/genre";
import { generator } from "./generate.js";
import { type OverlappingSquares, overlappingSquares as rules, type Square } from "./rules.js";
import { build, type OverlappingSquaresVariables } from "./solve.js";

export type { OverlappingSquares, OverlappingSquaresVariables, Square };

export const overlappingSquares: Genre<OverlappingSquares, readonly Square[], OverlappingSquaresVariables> =
  defineGenre(rules, { build, generator });
