import {
  type Notation,
  orEmpty,
  PuzzleError,
  plural,
  type Section,
  signs,
  type Token,
  unexpected,
  wholeNumber,
} from "@gp/genre/rules";
import { times } from "@gp/grid";
import { readFraction, writeFraction } from "./fraction.js";
import type { Equation, Operator, Relation, Square } from "./square.js";

/** One kind of item in the drawing, with the pattern that finds its end. */
interface Item<T> extends Notation<T> {
  readonly pattern: RegExp;
}

export const number = wholeNumber();

const GIVEN: Item<number | null> = {
  pattern: /\d+|[.·・_□]/y,
  expected: orEmpty(number, null).expected,
  read: (text) => (/\d/.test(text) ? number.read(text) : null),
  write: orEmpty(number, null).write,
};
export const OPERATOR: Item<Operator> = {
  ...signs({ "+": [], "-": [], "*": ["×", "x", "✕", "∗"], "/": ["÷"] }),
  pattern: /./y,
};
export const RELATION: Item<Relation> = {
  ...signs({ "=": [], "<": [], ">": [], "<=": ["≤", "≦", "⩽"], ">=": ["≥", "≧", "⩾"] }),
  pattern: /[<>]=|./y,
};
export const TARGET: Item<string> = {
  pattern: /[^\s,;"]+/y,
  expected: "a target such as 12, -4 or 7/2, with at most 100 digits",
  read(text) {
    const typed = text.replace(/^[\p{Pd}−]/u, "-").replace(/[÷⁄]/, "/");
    return /^-?\d{1,100}(\/(?!0+$)\d{1,100})?$/.test(typed) ? writeFraction(readFraction(typed)) : undefined;
  },
  write: (target) => target,
};
const ONE_DIGIT_TARGET: Item<string> = { ...TARGET, pattern: /\d/y };

const GAP = /[\s,;"]*/y;

/** Takes the items of one line in turn. What comes next is always known, so they need no spaces between them. */
class Scanner {
  private index = 0;

  constructor(private readonly source: Token) {}

  peek<T>({ pattern, read }: Item<T>): T | undefined {
    const text = this.match(pattern);
    return text === "" ? undefined : read(text);
  }

  take<T>(item: Item<T>, expected = item.expected): T {
    const value = this.peek(item);
    if (value === undefined) throw this.fault(expected);
    this.index = item.pattern.lastIndex;
    return value;
  }

  end(): void {
    if (this.match(TARGET.pattern) !== "") throw this.fault("the end of the line");
  }

  private match(pattern: RegExp): string {
    const { text } = this.source;
    GAP.lastIndex = this.index;
    GAP.test(text);
    pattern.lastIndex = this.index = GAP.lastIndex;
    return pattern.test(text) ? text.slice(this.index, pattern.lastIndex) : "";
  }

  private fault(expected: string): PuzzleError {
    const text = this.match(TARGET.pattern);
    return unexpected({ text, line: this.source.line, column: this.source.column + this.index }, expected);
  }
}

/** A row of cells. The first has no `side` to keep to, and sets it. */
function readRow(line: Token, side: number | undefined, givens: (number | null)[]): Equation {
  const scanner = new Scanner(line);
  const mayLeaveBlank = /[\t,;]/.test(line.text.trimStart());
  const operators: Operator[] = [];
  for (;;) {
    const isBlank = mayLeaveBlank && (scanner.peek(OPERATOR) ?? scanner.peek(RELATION)) !== undefined;
    givens.push(isBlank ? null : scanner.take(GIVEN));
    if (side === undefined ? scanner.peek(RELATION) : operators.length === side - 1) break;
    operators.push(scanner.take(OPERATOR, side ? OPERATOR.expected : "an operator, or a relation such as ="));
  }
  const equation = { operators, relation: scanner.take(RELATION), target: scanner.take(TARGET) };
  scanner.end();
  return equation;
}

function readForEachColumn<T>(line: Token, side: number, item: Item<T>): T[] {
  const scanner = new Scanner(line);
  const values = times(side, () => scanner.take(item));
  scanner.end();
  return values;
}

export function readSquare(section: Section): Square {
  const lines = section.lines.filter(({ text }) => /[^\s,;"]/.test(text));
  if (lines.length === 0) throw new PuzzleError('found nothing, expected a row such as ". + . = 3"', section);
  const givens: (number | null)[] = [];
  const across = [readRow(lines[0], undefined, givens)];
  const side = givens.length;
  if (lines.length !== 2 * side + 1) {
    throw new PuzzleError(
      `"grid" has ${plural(lines.length, "line")}, expected ${2 * side + 1} for a square of side ${side}: ` +
        "its rows with operators between them, then the relations and the targets of its columns",
      lines[2 * side + 1] ?? section,
    );
  }
  const between: Operator[][] = [];
  for (let row = 1; row < side; row++) {
    between.push(readForEachColumn(lines[2 * row - 1], side, OPERATOR));
    across.push(readRow(lines[2 * row], side, givens));
  }
  const relations = readForEachColumn(lines[2 * side - 1], side, RELATION);
  const last = lines[2 * side];
  const isRunTogether = /^\s*(\d+)\s*$/.exec(last.text)?.[1].length === side;
  const down = readForEachColumn(last, side, isRunTogether ? ONE_DIGIT_TARGET : TARGET).map((target, column) => ({
    operators: between.map((operators) => operators[column]),
    relation: relations[column],
    target,
  }));
  return { givens, across, down };
}
