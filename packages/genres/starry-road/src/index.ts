import { defineGenre, type Genre } from "@gp/genre";
import type { Loop } from "@gp/grid";
import { generator } from "./generate.js";
import { starryRoad as rules, type StarryRoad } from "./rules.js";
import { build, type StarryRoadVariables } from "./solve.js";

export type { StarryRoad, StarryRoadVariables };

export const starryRoad: Genre<StarryRoad, Loop, StarryRoadVariables> = defineGenre(rules, { build, generator });
