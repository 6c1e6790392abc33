import { type AnswerKey, firstColumnKey, type Shaded } from "@gp/genre/rules";
import type { Battleships } from "./parse.js";

export const key: AnswerKey<Battleships, Shaded> = firstColumnKey("a ship piece", (occupied, cell) => occupied[cell]);
