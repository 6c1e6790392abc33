import { defineGenre, type Genre, type Symbols } from "@gp/genre";
import { generator } from "./generate.js";
import { type Coins, coins as rules } from "./rules.js";
import { build, type CoinsVariables } from "./solve.js";

export type { Coins, CoinsVariables };

export const coins: Genre<Coins, Symbols<number>, CoinsVariables> = defineGenre(rules, { build, generator });
