import { FALSE, type Literal, not, TRUE } from "@gp/engine";
import { type Cell, makeGrid, type Size } from "@gp/grid";
import type { Model } from "../model.js";
import type { Site } from "./site.js";

const MOST_SCANNED = 64;

/** An unknown that takes one of a few values, with a literal for each. */
export class Choice<T> {
  /** Where it lies, if `choices` made it for a model that keeps its premises. */
  site: Site | undefined;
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
  const grid = makeGrid(size, (cell) => choice(model, typeof values === "function" ? values(cell) : values));
  if (model.ledger) for (const [cell, each] of grid.entries()) each.site = { size, cell, groups: [] };
  return grid;
}
