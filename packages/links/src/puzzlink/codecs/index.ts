import type { Codec } from "../parts.js";
import { battleships } from "./battleships.js";
import { CLASSICS } from "./classics.js";
import { fillomino } from "./fillomino.js";
import { japaneseSums } from "./japanese-sums.js";
import { lits } from "./lits.js";
import { balanceLoop, masyu } from "./loops.js";
import { magnets } from "./magnets.js";
import { spiralGalaxies } from "./spiral-galaxies.js";
import { tapa } from "./tapa.js";
import { yajilinRegions } from "./yajilin-regions.js";

export const CODECS: readonly Codec[] = [
  balanceLoop,
  battleships,
  fillomino,
  japaneseSums,
  lits,
  magnets,
  masyu,
  spiralGalaxies,
  tapa,
  yajilinRegions,
  ...CLASSICS,
];
