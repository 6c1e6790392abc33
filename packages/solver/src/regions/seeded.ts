import { FALSE, type Literal, TRUE } from "@gp/engine";
import { type Board, type Cell, cellsWhere, makeGrid } from "@gp/grid";
import type { Position } from "../instance.js";
import type { Model } from "../model.js";
import { type Partition, shareOut, type Territory } from "./partition.js";

/** What regions grow from, such as letters or circles. Owners are numbered as they are listed. */
export interface Seeds {
  /** `circle`. */
  readonly noun: string;
  /** For each, the cells that it touches, which are connected. */
  readonly cells: readonly (readonly Cell[])[];
  /** `circle A`, for the seed and for its region. It is asked for only when hints need it. */
  nameOf(owner: number): string;
}

/** The rule that each region is its own mirror image. */
export interface Mirror {
  readonly rule: string;
  /** `undefined` is off the board. It keeps neighbours together, swaps cells in pairs, and leaves only cells of the seed in place. */
  imageOf(owner: number, cell: Cell): Cell | undefined;
}

/** A board that is shared out among seeds. */
export interface SeededRegions extends Partition {
  readonly board: Board;
  readonly seeds: Seeds;
  /** Each starts with the cells of its seed. */
  readonly territories: readonly Territory[];
  /** @internal For hints: each names its clue, if that is seen to keep two cells in different regions. */
  readonly partings: ((position: Position, one: Cell, other: Cell) => string | undefined)[];
  /** Where the territories leave out cells on the strength of it. */
  readonly mirror?: Mirror | undefined;
}

export const NOBODY = -1;

/** For each cell, a seed that touches it, or `NOBODY`. */
export function seedsByCell(board: Board, seeds: Seeds): number[] {
  const owners = makeGrid(board, () => NOBODY);
  seeds.cells.forEach((cells, owner) => {
    for (const cell of cells) owners[cell] = owner;
  });
  return owners;
}

/** Where two seeds touch a cell, one goes without, so that it is a rule that fails and not a definition. */
export const seedLiterals = (cells: readonly Cell[], owner: number, seedAt: readonly number[]): Literal[] =>
  cells.map((cell) => (seedAt[cell] === owner ? TRUE : FALSE));

/** A region for each seed, which could hold any cell that no other seed touches. See `requireOneSeedEach`. */
export function regionsAround(model: Model, board: Board, seeds: Seeds): SeededRegions {
  const seedAt = seedsByCell(board, seeds);
  const free = cellsWhere(seedAt, (owner) => owner === NOBODY);
  const territories = seeds.cells.map((cells, owner) => ({
    cells: [...cells, ...free],
    holds: [...seedLiterals(cells, owner, seedAt), ...model.booleans(free.length)],
  }));
  return seededRegions(model, board, seeds, territories);
}

/** Hints think in owners: that a cell belongs to a seed is a notion. */
export function seededRegions(
  model: Model,
  board: Board,
  seeds: Seeds,
  territories: readonly Territory[],
  mirror?: Mirror,
): SeededRegions {
  if (model.ledger) {
    territories.forEach(({ cells, holds }, owner) => {
      const first = seeds.cells[owner].length;
      model.notions(holds.slice(first), (place) =>
        model.teaching.regions.ownedNotion(board, cells[first + place], seeds.nameOf(owner)),
      );
    });
  }
  const { owners, joins, together } = shareOut(model, board, territories, Boolean(mirror && model.ledger));
  return { owners, joins, together, board, seeds, territories, mirror, partings: [] };
}
