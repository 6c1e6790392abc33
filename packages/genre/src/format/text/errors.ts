/** Both are counted from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** A piece of the user's text, with where it starts. */
export interface Token extends Place {
  readonly text: string;
}

export const START: Place = { line: 1, column: 1 };

/** Text that cannot be read as a puzzle. */
export class PuzzleError extends Error implements Place {
  override readonly name = "PuzzleError";
  readonly line: number;
  readonly column: number;
  /** Set where the fault lies in a field that was supplied beside the text, and so has no place in it. */
  readonly suppliedField?: string;

  constructor(message: string, { line, column }: Place = START, suppliedField?: string) {
    super(message);
    this.line = line;
    this.column = column;
    this.suppliedField = suppliedField;
  }

  // By name, because a plugin may bring its own copy of this package.
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === "PuzzleError";
  }
}

const LONGEST_QUOTE = 40;

/** The user's text for a message: short, and with nothing invisible in it. */
export function quote(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${short.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`)}"`;
}

export function unexpected(token: Token, expected: string): PuzzleError {
  return new PuzzleError(`found ${token.text === "" ? "nothing" : quote(token.text)}, expected ${expected}`, token);
}

/** `1 cell`, `2 cells`. */
export const plural = (count: number, noun: string, nouns = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : nouns}`;

/** `a, b or c`. */
export function listed(items: readonly (string | number)[], conjunction = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}
