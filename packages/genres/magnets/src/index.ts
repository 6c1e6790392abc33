import { defineGenre, type Genre } from "@gp/genre";
import { generator } from "./generate.js";
import { type Magnets, type MagnetsSolution, magnets as rules } from "./rules.js";
import { build, type MagnetsVariables } from "./solve.js";

export type { Magnets, MagnetsSolution, MagnetsVariables };

export const magnets: Genre<Magnets, MagnetsSolution, MagnetsVariables> = defineGenre(rules, { build, generator });
