import { defineGenre, type Genre, type Symbols } from "@gp/genre";
import { generator } from "./generate.js";
import { type ArithmeticSquare, arithmeticSquare as rules } from "./rules.js";
import { type ArithmeticSquareVariables, build } from "./solve.js";

export type { ArithmeticSquare, ArithmeticSquareVariables };

export const arithmeticSquare: Genre<ArithmeticSquare, Symbols<number>, ArithmeticSquareVariables> = defineGenre(
  rules,
  { build, generator },
);
