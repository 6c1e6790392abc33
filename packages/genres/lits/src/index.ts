import { defineGenre, type Genre } from "@gp/genre";
import { generator } from "./generate.js";
import { type Lits, type LitsSolution, lits as rules } from "./rules.js";
import { build, type LitsVariables } from "./solve.js";

export type { Lits, LitsSolution, LitsVariables };

export const lits: Genre<Lits, LitsSolution, LitsVariables> = defineGenre(rules, { build, generator });
