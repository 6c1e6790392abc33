/** A variable or its negation: `2 * variable` says that it is true, `2 * variable + 1` that it is false. */
export type Literal = number;

/** Variable 0 is always true, so constants need no type of their own. */
export const TRUE: Literal = 0;
export const FALSE: Literal = 1;

export const not = (literal: Literal): Literal => literal ^ 1;
