import { defineGenre, type Genre } from "@gp/genre";
import { generator } from "./generate.js";
import { type NoSetInARow, type NoSetInARowSolution, noSetInARow as rules } from "./rules.js";
import { build, type NoSetInARowVariables } from "./solve.js";

export type { NoSetInARow, NoSetInARowSolution, NoSetInARowVariables };

export const noSetInARow: Genre<NoSetInARow, NoSetInARowSolution, NoSetInARowVariables> = defineGenre(rules, {
  build,
  generator,
});
