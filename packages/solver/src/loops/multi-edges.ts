import { FALSE, type Literal, not, TRUE } from "@gp/engine";
import { type Board, type Cell, type Grid, makeGrid } from "@gp/grid";
import { requireConnectedGraph } from "../connection/connected.js";
import type { Model } from "../model.js";

/** Two cells that some lines may join. They need not be adjacent. */
export interface Pair {
  readonly from: Cell;
  readonly to: Cell;
}

export interface MultiEdgeOptions {
  /** The most lines between two cells. */
  readonly most: number;
  /** What hints call a line and a cell: `bridge`, `island`. */
  readonly line?: string;
  readonly node?: string;
}

/** Edges with several values: for each pair of cells, an unknown number of lines from 0 to `most`. */
export interface MultiEdges extends Required<MultiEdgeOptions> {
  readonly board: Board;
  readonly pairs: readonly Pair[];
  /** By pair: the literals that say it has at least one line, at least two, and so on. */
  readonly atLeast: readonly (readonly Literal[])[];
  /** By cell: the places of its pairs in `pairs`. */
  readonly around: Grid<readonly number[]>;
}

export function multiEdges(
  model: Model,
  board: Board,
  pairs: readonly Pair[],
  { most, line = "line", node = "cell" }: MultiEdgeOptions,
): MultiEdges {
  if (!Number.isInteger(most) || most < 1)
    throw new RangeError(`expected at least one line to a pair, but got ${most}`);
  const around = makeGrid<number[]>(board, () => []);
  const atLeast = model.define(() =>
    pairs.map(({ from, to }, index) => {
      if (from === to || !around[from] || !around[to])
        throw new RangeError(`expected two cells of the board, but got ${from} and ${to}`);
      around[from].push(index);
      around[to].push(index);
      const literals = model.booleans(most);
      for (let more = 1; more < most; more++) model.implies(literals[more], literals[more - 1]);
      return literals;
    }),
  );
  return { board, pairs, atLeast, around, most, line, node };
}

/** Up to so many literals, a clause for each way to miss a total is less than a sum, and shows more. */
const MOST_SPELT_OUT = 9;

/** Of ladders in which each literal implies those before it, at least `least` literals are true. */
function requireAtLeast(model: Model, ladders: readonly (readonly Literal[])[], least: number): void {
  const most = ladders[0]?.length ?? 0;
  if (least <= 0) return;
  if (least > ladders.length * most || ladders.length * most > MOST_SPELT_OUT) {
    model.count(ladders.flat(), { min: least });
    return;
  }
  // However `least - 1` is shared out, some ladder reaches above its share.
  const clause = ladders.map(() => FALSE);
  const share = (place: number, left: number): void => {
    if (place === ladders.length) {
      model.requireAny(clause.slice());
      return;
    }
    for (let own = Math.max(0, left - most * (ladders.length - place - 1)); own <= Math.min(most, left); own++) {
      clause[place] = own < most ? ladders[place][own] : FALSE;
      if (!model.knows(clause[place])) share(place + 1, left - own);
    }
  };
  share(0, least - 1);
}

/** So many lines end at a cell. Hints close a cell that has them all without a word, as a solver does. */
export function requireDegree(model: Model, edges: MultiEdges, cell: Cell, degree: number): void {
  const ladders = edges.around[cell].map((pair) => edges.atLeast[pair]);
  const spare = ladders.map((ladder) => ladder.map(not).reverse());
  model.instance(
    () => model.teaching.loops.fullWords(edges, cell, degree),
    () => requireAtLeast(model, spare, ladders.length * edges.most - degree),
  );
  model.instance(
    () => model.teaching.loops.degreeWords(edges, cell, degree),
    () => requireAtLeast(model, ladders, degree),
  );
}

/** The lines connect these cells, which include both of every pair. */
export function requireLinkedUp(model: Model, edges: MultiEdges, nodes: readonly Cell[]): void {
  const { pairs, atLeast, around } = edges;
  const placeOf: number[] = [];
  nodes.forEach((cell, place) => {
    placeOf[cell] = place;
  });
  const graph = {
    present: nodes.map(() => TRUE),
    neighbours: nodes.map((cell) => around[cell].map((pair) => placeOf[pairs[pair].from + pairs[pair].to - cell])),
    links: { around: nodes.map((cell) => around[cell]), open: atLeast.map(([any]) => any) },
  };
  model.instance(
    () => model.teaching.loops.linkedWords(edges, nodes),
    () => requireConnectedGraph(model, graph),
  );
}
