import { defineGenre, type Genre } from "@gp/genre";
import type { Loop } from "@gp/grid";
import { generator } from "./generate.js";
import { type BalanceLoop, balanceLoop as rules } from "./rules.js";
import { type BalanceLoopVariables, build } from "./solve.js";

export type { BalanceLoop, BalanceLoopVariables };

export const balanceLoop: Genre<BalanceLoop, Loop, BalanceLoopVariables> = defineGenre(rules, { build, generator });
