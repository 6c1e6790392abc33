import { type Genre, type Shaded, variant } from "@gp/genre";
import { type Tapa, type TapaVariables, tapa } from "@gp/tapa";
import { division } from "./division.js";
import { generator } from "./generate.js";
import { constrain } from "./solve.js";

export type { Tapa, TapaVariables };

export const tapaShapeDivision: Genre<Tapa, Shaded, TapaVariables> = variant(tapa, {
  ...division,
  constrain,
  generator,
});
