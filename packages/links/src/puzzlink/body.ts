import { PuzzleError, quote } from "@gp/genre/rules";

/** The end of a link, read from left to right. */
export class Body {
  readonly notes = new Set<string>();
  private position = 0;

  /** `offset` is the length of the link before it. */
  constructor(
    private readonly text: string,
    private readonly offset: number,
  ) {}

  /** A link with a size and nothing more is a blank grid. */
  get isBlank(): boolean {
    return this.text === "";
  }

  /** The next character, or "" at the end. */
  get next(): string {
    return this.text.charAt(this.position);
  }

  /** What has not been read yet. */
  rest(): Body {
    return new Body(this.text.slice(this.position), this.offset + this.position);
  }

  /** Takes what the pattern matches here, if it does. The pattern must be sticky. */
  accept(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.position;
    const found = pattern.exec(this.text)?.[0];
    this.position += found?.length ?? 0;
    return found;
  }

  expect(pattern: RegExp, expected: string): string {
    const found = this.accept(pattern);
    if (found === undefined) throw this.unexpected(expected);
    return found;
  }

  unexpected(expected: string): PuzzleError {
    const found =
      this.next === "" ? "the link is cut short" : `found ${quote(this.text.slice(this.position))} in the link`;
    return this.refusal(`${found}, expected ${expected}`);
  }

  /** An error here, or at the start of what was just `taken`. */
  refusal(message: string, taken = ""): PuzzleError {
    return new PuzzleError(message, { line: 1, column: this.offset + this.position - taken.length + 1 });
  }
}

export const cannotHold = (feature: string): PuzzleError => new PuzzleError(`puzz.link cannot hold ${feature}`);
