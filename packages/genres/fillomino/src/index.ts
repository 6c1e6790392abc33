import { type Areas, defineGenre, type Genre } from "@gp/genre";
import { generator } from "./generate.js";
import { type Fillomino, fillomino as rules } from "./rules.js";
import { build, type FillominoVariables } from "./solve.js";

export type { Fillomino, FillominoVariables };

export const fillomino: Genre<Fillomino, Areas, FillominoVariables> = defineGenre(rules, { build, generator });
