import { defineGenre, type Genre } from "@gp/genre";
import { generator } from "./generate.js";
import { type Crisscross, type CrisscrossSolution, crisscross as rules } from "./rules.js";
import { build, type CrisscrossVariables } from "./solve.js";

export type { Crisscross, CrisscrossSolution, CrisscrossVariables };

export const crisscross: Genre<Crisscross, CrisscrossSolution, CrisscrossVariables> = defineGenre(rules, {
  build,
  generator,
});
