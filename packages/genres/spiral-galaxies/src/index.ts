import { defineGenre, type Genre } from "@gp/genre";
import type { Regions } from "@gp/grid";
import { generator } from "./generate.js";
import { type Galaxy, spiralGalaxies as rules, type SpiralGalaxies } from "./rules.js";
import { build, type SpiralGalaxiesVariables } from "./solve.js";

export type { Galaxy, SpiralGalaxies, SpiralGalaxiesVariables };

export const spiralGalaxies: Genre<SpiralGalaxies, Regions, SpiralGalaxiesVariables> = defineGenre(rules, {
  build,
  generator,
});
