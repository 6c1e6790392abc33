import { defineGenre, type Genre } from "@gp/genre";
import { generator } from "./generate.js";
import { type Pills, type PillsSolution, pills as rules } from "./rules.js";
import { build, type PillsVariables } from "./solve.js";

export type { Pills, PillsSolution, PillsVariables };

export const pills: Genre<Pills, PillsSolution, PillsVariables> = defineGenre(rules, { build, generator });
