import { FALSE, type Literal, not, TRUE } from "@gp/engine";
import { type Cell, makeGrid, type Size } from "@gp/grid";
import type { Amount, Model } from "../model.js";

const MOST_SCANNED = 64;

/** An unknown that takes one of a few values, with a literal for each. */
export class Choice<T> {
  private places: Map<T, number> | undefined;

  constructor(
    readonly values: readonly T[],
    readonly literals: readonly Literal[],
  ) {}

  /** `FALSE` for a value that it cannot take. */
  is(value: T): Literal {
    if (this.values.length > MOST_SCANNED) this.places ??= new Map(this.values.map((each, place) => [each, place]));
    const index = this.places ? (this.places.get(value) ?? -1) : this.values.indexOf(value);
    return index < 0 ? FALSE : this.literals[index];
  }
}

/** A new unknown that takes exactly one of the values, which must be distinct. */
export function choice<T>(model: Model, values: readonly T[]): Choice<T> {
  if (values.length === 1) return new Choice(values, [TRUE]);
  if (values.length === 2) {
    const first = model.boolean();
    return new Choice(values, [first, not(first)]);
  }
  const literals = model.booleans(values.length);
  model.define(() => model.count(literals, 1));
  return new Choice(values, literals);
}

/** A choice in every cell, among the same values or among the cell's own. */
export function choices<T>(
  model: Model,
  size: Size,
  values: readonly T[] | ((cell: Cell) => readonly T[]),
): Choice<T>[] {
  return makeGrid(size, (cell) => choice(model, typeof values === "function" ? values(cell) : values));
}

/** Each of the `values` is taken by so many of the choices. */
export function requireEach<T>(model: Model, among: readonly Choice<T>[], values: readonly T[], amount: Amount): void {
  for (const value of values)
    model.count(
      among.map((each) => each.is(value)),
      amount,
    );
}

/** No two take the same value. Where there are only just enough values, each is taken. */
export function requireAllDifferent<T>(model: Model, among: readonly Choice<T>[]): void {
  const values = [...new Set(among.flatMap((each) => each.values))];
  requireEach(model, among, values, values.length <= among.length ? 1 : { max: 1 });
}
