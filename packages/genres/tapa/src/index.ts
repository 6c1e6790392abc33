import { defineGenre, type Genre, type Shaded } from "@gp/genre";
import { generator } from "./generate.js";
import { tapa as rules, type Tapa } from "./rules.js";
import { build, type TapaVariables } from "./solve.js";

export type { Tapa, TapaVariables };

export const tapa: Genre<Tapa, Shaded, TapaVariables> = defineGenre(rules, { build, generator });
