import { type GenreRules, type Shaded, variantRules } from "@gp/genre/rules";
import { type Tapa, tapa } from "@gp/tapa/rules";
import { division } from "./division.js";

export type { Tapa };

export const tapaShapeDivision: GenreRules<Tapa, Shaded> = variantRules(tapa, division);
