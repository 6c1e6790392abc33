/** Thrown at the deadline. It is an exception so that it can never be taken for a verdict. */
export class OutOfTime extends Error {
  override readonly name = "OutOfTime";

  constructor() {
    super("out of time");
  }

  // By name, because a plugin may bring its own copy of this package.
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === "OutOfTime";
  }
}

/** Thrown before a model can exhaust the memory. */
export class TooLarge extends Error {
  override readonly name = "TooLarge";

  constructor() {
    super("the puzzle is too large to solve: a table of its model would pass the limit of 256 MB");
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === "TooLarge";
  }
}
