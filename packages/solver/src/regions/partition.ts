import { FALSE, type Literal, not, TRUE } from "@gp/engine";
import { type Cell, cellCount, edgeEnd, edgeSlots, edgeStart, edges, type Grid, makeGrid, type Size } from "@gp/grid";
import { Choice } from "../choices/choice.js";
import type { Model } from "../model.js";

/** The cells that one region could hold, with a literal for each that says it does. The first cell is its seed. */
export interface Territory {
  readonly cells: readonly Cell[];
  readonly holds: readonly Literal[];
}

/** The grid shared out among territories. */
export interface Partition {
  /** For each cell, the index of the territory that holds it. */
  readonly owners: Grid<Choice<number>>;
  /** By edge: its two cells have the same owner. */
  readonly joins: readonly Literal[];
  /** The literal that says two cells have the same owner, however far apart they are. */
  together(one: Cell, other: Cell): Literal;
}

/** No two territories hold the same cell. See also `requireOwners` and `requireRooted`. */
export function partition(model: Model, size: Size, territories: readonly Territory[]): Partition {
  const owners = ownersOf(model, size, territories);
  for (const { literals } of owners) if (literals.length > 1) model.engine.addAtMost(literals, 1);
  const joins = new Array<Literal>(edgeSlots(size)).fill(FALSE);
  for (const edge of edges(size)) joins[edge] = sameOwner(model, owners[edgeStart(edge)], owners[edgeEnd(size, edge)]);

  const distant = new Map<number, Literal>();
  function together(one: Cell, other: Cell): Literal {
    if (one > other) return together(other, one);
    if (one === other) return TRUE;
    if (other === one + size.columns) return joins[2 * one + 1];
    if (other === one + 1 && other % size.columns > 0) return joins[2 * one];
    const pair = one * cellCount(size) + other;
    const literal = distant.get(pair) ?? sameOwner(model, owners[one], owners[other]);
    distant.set(pair, literal);
    return literal;
  }
  return { owners, joins, together };
}

/** Some territory holds each cell. */
export function requireOwners(model: Model, { owners }: Partition): void {
  for (const { literals } of owners) model.requireAny(literals);
}

function ownersOf(model: Model, size: Size, territories: readonly Territory[]): Choice<number>[] {
  const values = makeGrid(size, (): number[] => []);
  const literals = makeGrid(size, (): Literal[] => []);
  territories.forEach(({ cells, holds }, owner) => {
    model.spend(cells.length);
    for (let index = 0; index < cells.length; index++) {
      values[cells[index]].push(owner);
      literals[cells[index]].push(holds[index]);
    }
  });
  return makeGrid(size, (cell) => new Choice(values[cell], literals[cell]));
}

/** Both list their owners in rising order, so one pass pairs them up. */
function sameOwner(model: Model, one: Choice<number>, other: Choice<number>): Literal {
  if (one.literals.length === 1 && one.literals[0] === TRUE) return other.is(one.values[0]);
  if (other.literals.length === 1 && other.literals[0] === TRUE) return one.is(other.values[0]);
  const { engine } = model;
  const same = model.boolean();
  for (let onePlace = 0, otherPlace = 0; onePlace < one.values.length || otherPlace < other.values.length; ) {
    const oneOwner = onePlace < one.values.length ? one.values[onePlace] : Infinity;
    const otherOwner = otherPlace < other.values.length ? other.values[otherPlace] : Infinity;
    const holdsOne = oneOwner <= otherOwner ? one.literals[onePlace++] : FALSE;
    const holdsOther = otherOwner <= oneOwner ? other.literals[otherPlace++] : FALSE;
    engine.addClause([not(holdsOne), holdsOther], same);
    engine.addClause([holdsOne, not(holdsOther)], same);
    engine.addClause([not(holdsOne), not(holdsOther)], not(same));
  }
  return same;
}
