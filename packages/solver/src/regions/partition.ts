import { FALSE, type Literal, not, TRUE } from "@gp/engine";
import {
  type Board,
  type Cell,
  cellCount,
  edgeBetween,
  edgeSlots,
  edgesAround,
  type Grid,
  makeGrid,
  neighbours,
} from "@gp/grid";
import { Choice } from "../choices/choice.js";
import type { Model } from "../model.js";

/** The cells that one region could hold, with a literal for each that says it does. The first cell is its seed. */
export interface Territory {
  readonly cells: readonly Cell[];
  readonly holds: readonly Literal[];
}

/** The board shared out among territories. */
export interface Partition {
  /** For each cell, the index of the territory that holds it. */
  readonly owners: Grid<Choice<number>>;
  /** By edge: its two cells have the same owner. */
  readonly joins: readonly Literal[];
  /** The literal that says two cells have the same owner, however far apart they are. */
  together(one: Cell, other: Cell): Literal;
}

/** No two territories hold the same cell. See also `requireOwners` and `requireRooted`. */
export function partition(model: Model, size: Board, territories: readonly Territory[]): Partition {
  return shareOut(model, size, territories, false);
}

/** If `isPartial`, it takes a rule to keep a region within its territory, so nothing is assumed of the cells beyond. */
export function shareOut(model: Model, board: Board, territories: readonly Territory[], isPartial: boolean): Partition {
  const owners = ownersOf(model, board, territories);
  for (const { literals } of owners) if (literals.length > 1) model.engine.addAtMost(literals, 1);
  const adjacent = neighbours(board);
  const around = edgesAround(board);
  const joins = new Array<Literal>(edgeSlots(board)).fill(FALSE);
  for (let cell = 0; cell < owners.length; cell++) {
    for (let place = 0; place < adjacent[cell].length; place++) {
      const other = adjacent[cell][place];
      if (other > cell) joins[around[cell][place]] = sameOwner(model, owners[cell], owners[other], isPartial);
    }
  }

  const distant = new Map<number, Literal>();
  function together(one: Cell, other: Cell): Literal {
    if (one > other) return together(other, one);
    if (one === other) return TRUE;
    if (adjacent[one].includes(other)) return joins[edgeBetween(board, one, other)];
    const pair = one * cellCount(board) + other;
    const known = distant.get(pair);
    if (known !== undefined) return known;
    const literal = sameOwner(model, owners[one], owners[other], isPartial);
    distant.set(pair, literal);
    // Where one of the cells is a seed, the literal is that of the other's owner.
    if (model.ledger && ![one, other].some((cell) => isSeed(owners[cell]))) {
      model.notions([literal], () => model.teaching.regions.togetherNotion(board, [one, other]));
    }
    return literal;
  }
  return { owners, joins, together };
}

/** Some territory holds each cell. */
export function requireOwners(model: Model, { owners }: Partition): void {
  for (const { literals } of owners) model.requireAny(literals);
}

function ownersOf(model: Model, board: Board, territories: readonly Territory[]): Choice<number>[] {
  const values = makeGrid(board, (): number[] => []);
  const literals = makeGrid(board, (): Literal[] => []);
  territories.forEach(({ cells, holds }, owner) => {
    model.spend(cells.length);
    for (let index = 0; index < cells.length; index++) {
      values[cells[index]].push(owner);
      literals[cells[index]].push(holds[index]);
    }
  });
  return makeGrid(board, (cell) => new Choice(values[cell], literals[cell]));
}

const isSeed = ({ literals }: Choice<number>): boolean => literals.length === 1 && literals[0] === TRUE;

/** Both list their owners in rising order, so one pass pairs them up. */
function sameOwner(model: Model, one: Choice<number>, other: Choice<number>, isPartial: boolean): Literal {
  if (isSeed(one)) return other.is(one.values[0]);
  if (isSeed(other)) return one.is(other.values[0]);
  const { engine } = model;
  const same = model.boolean();
  for (let onePlace = 0, otherPlace = 0; onePlace < one.values.length || otherPlace < other.values.length; ) {
    const oneOwner = onePlace < one.values.length ? one.values[onePlace] : Infinity;
    const otherOwner = otherPlace < other.values.length ? other.values[otherPlace] : Infinity;
    const holdsOne = oneOwner <= otherOwner ? one.literals[onePlace++] : FALSE;
    const holdsOther = otherOwner <= oneOwner ? other.literals[otherPlace++] : FALSE;
    if (isPartial && oneOwner !== otherOwner) continue;
    engine.addClause([not(holdsOne), holdsOther], same);
    engine.addClause([holdsOne, not(holdsOther)], same);
    engine.addClause([not(holdsOne), not(holdsOther)], not(same));
  }
  return same;
}
