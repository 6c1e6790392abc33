import { defineGenre, type Genre } from "@gp/genre";
import type { Loop } from "@gp/grid";
import { generator } from "./generate.js";
import { type Masyu, masyu as rules } from "./rules.js";
import { build, type MasyuVariables } from "./solve.js";

export type { Masyu, MasyuVariables };

export const masyu: Genre<Masyu, Loop, MasyuVariables> = defineGenre(rules, { build, generator });
