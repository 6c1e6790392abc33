import { edgeEnds, edges, makeGrid } from "@gp/grid";
import { type Literal, type Model, usesOf } from "@gp/solver";
import type { Battleships } from "./parse.js";
import { cornersOf, sumOver } from "./room.js";
import type { BattleshipsVariables } from "./solve.js";

/** Below this share of the grid's corners, wasting some costs nothing. */
const TIGHT = 0.75;
const EAGERNESS = 2;

/**
 * No two ships share a corner of a cell, so the fleet takes a known number of them. Where that is nearly all, the search
 * fills the grid from the top, and gives up once it has left too many unused.
 */
export function packTightly(model: Model, { occupied, ships }: BattleshipsVariables, puzzle: Battleships): void {
  const { rows, columns } = puzzle;
  const around = makeGrid({ rows: rows + 1, columns: columns + 1 }, (): Literal[] => []);
  const needed = sumOver(puzzle.fleet, cornersOf);
  if (needed < TIGHT * around.length) return;
  occupied.forEach((literal, cell) => {
    const corner = cell + Math.floor(cell / columns);
    for (const offset of [0, 1, columns + 1, columns + 2]) around[corner + offset].push(literal);
    model.tryFirst(literal, EAGERNESS - cell / occupied.length);
  });
  model.count(
    around.map((cells) => model.or(cells)),
    needed,
  );
  // What is learnt of two cells together holds for every ship that may join them.
  for (const edge of edges(puzzle)) {
    const [one, other] = edgeEnds(puzzle, edge);
    const joining = ships.over[one].filter(({ cells }) => cells.includes(other));
    model.impliesAny(model.and([occupied[one], occupied[other]]), usesOf(joining));
  }
}
