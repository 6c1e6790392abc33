import { either, type Notation, signs, wholeNumber } from "./notation.js";

/** A whole number, or `?` for one that is not told. */
export const numberOrAny = (bounds?: Parameters<typeof wholeNumber>[0]): Notation<number | "?"> =>
  either(wholeNumber(bounds), signs({ "?": [] }), (value) => value !== "?");
