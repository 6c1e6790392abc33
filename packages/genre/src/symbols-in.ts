import type { Symbols } from "./solutions/symbols.js";

/** The numbers or the letters that a solution uses, each once, in rising order. */
export const symbolsIn = <T extends string | number>(solution: Symbols<T>): T[] =>
  [...new Set(solution)].filter((each): each is T => each !== ".").sort((one, other) => (one < other ? -1 : 1));
