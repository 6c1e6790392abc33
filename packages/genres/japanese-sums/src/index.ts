import { defineGenre, type Genre, type Symbols } from "@gp/genre";
import { generator } from "./generate.js";
import { type JapaneseSums, japaneseSums as rules } from "./rules.js";
import { build, type JapaneseSumsVariables } from "./solve.js";

export type { JapaneseSums, JapaneseSumsVariables };

export const japaneseSums: Genre<JapaneseSums, Symbols<number>, JapaneseSumsVariables> = defineGenre(rules, {
  build,
  generator,
});
