import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";
import {
  type Board,
  type Cell,
  CutWalk,
  cellName,
  cells,
  type Edge,
  edgeEnds,
  edges,
  edgesAround,
  neighbours,
} from "@gp/grid";
import type { Instance, Position } from "../instance.js";
import type { Model } from "../model.js";
import { requireOnward } from "./onward.js";
import { NOBODY, type SeededRegions, seedsByCell } from "./seeded.js";

interface Ground {
  readonly board: Board;
  readonly seedAt: readonly number[];
  readonly noun: string;
}

const WAY_OUT = { name: "one way out", cost: 2 };

/** Whoever owns it, each cell has a way to some seed. So an edge that is the only way out of a pocket is no border. */
export function requireWaysOut(model: Model, { board, seeds, joins }: SeededRegions): void {
  const ground = { board, seedAt: seedsByCell(board, seeds), noun: seeds.noun };
  // These say that an edge is such a way out. With them, each edge is an instance, and a step does not run on.
  const isOnlyWay = model.booleans(joins.length);
  model.define(() => model.propagator((search) => new OnlyWays(search, ground, joins, isOnlyWay)));
  model.each(
    edges(board),
    (edge) => wayOutWords(ground, joins, edge),
    (edge) => requireOnward(model, [isOnlyWay[edge]], [joins[edge]]),
  );
}

/** The cells at one end of an edge that borders keep from every seed, unless by that edge. */
function pocketAt({ board, seedAt }: Ground, edge: Edge, isBorder: (edge: Edge) => boolean): Cell[] {
  for (const start of edgeEnds(board, edge)) {
    const pocket = new Set([start]);
    for (const cell of pocket) {
      if (seedAt[cell] !== NOBODY) break;
      edgesAround(board)[cell].forEach((way, place) => {
        if (way !== edge && !isBorder(way)) pocket.add(neighbours(board)[cell][place]);
      });
    }
    if ([...pocket].every((cell) => seedAt[cell] === NOBODY)) return [...pocket];
  }
  return [];
}

function wayOutWords(ground: Ground, joins: readonly Literal[], edge: Edge): Instance {
  const { board, noun } = ground;
  const ends = edgeEnds(board, edge);
  const [one, other] = ends.map((cell) => cellName(board, cell));
  const pocketIn = ({ knows }: Position): Cell[] => pocketAt(ground, edge, (way) => knows(not(joins[way])));
  const verbFor = (pocket: readonly Cell[]): string => (pocket.length > 1 ? "have" : "has");
  return {
    name: `the way from ${one} to ${other}`,
    cells: ends,
    technique: WAY_OUT,
    explain(view) {
      const pocket = pocketIn(view);
      return `${view.name(pocket)} ${verbFor(pocket)} no ${noun} and only one way out, so ${one} is joined to ${other}`;
    },
    broken(view) {
      const pocket = pocketIn(view);
      const subject = `${view.name(pocket)} ${verbFor(pocket)} no ${noun}`;
      return view.knows(not(joins[edge]))
        ? `${subject} and no way out`
        : `${subject} and only one way out, but ${one} and ${other} cannot lie in one region`;
    },
  };
}

/** It walks a graph with a node for each cell, then one for each edge, and last a root that all seeds hang on. */
class OnlyWays implements Propagator {
  readonly isSlow = true;
  private readonly walk: CutWalk;

  constructor(
    private readonly search: Search,
    private readonly ground: Ground,
    private readonly joins: readonly Literal[],
    private readonly isOnlyWay: readonly Literal[],
  ) {
    const { board, seedAt } = ground;
    const root = seedAt.length + joins.length;
    const ofEdges = joins.map((): readonly Cell[] => []);
    for (const edge of edges(board)) {
      ofEdges[edge] = edgeEnds(board, edge);
      search.watch(not(joins[edge]));
    }
    const ofCells = edgesAround(board).map((around, cell) => [
      ...around.map((edge) => seedAt.length + edge),
      ...(seedAt[cell] === NOBODY ? [] : [root]),
    ]);
    this.walk = new CutWalk([...ofCells, ...ofEdges, cells(board).filter((cell) => seedAt[cell] !== NOBODY)]);
  }

  propagate(): void {
    const { search, ground, joins, isOnlyWay, walk } = this;
    const { board } = ground;
    const first = ground.seedAt.length;
    const root = first + joins.length;
    for (let cell = 0; cell < first; cell++) walk.open(cell, true);
    for (const edge of edges(board)) {
      if (search.isFalse(joins[edge])) walk.close(first + edge);
      else walk.open(first + edge, false);
    }
    walk.open(root, true);
    const flag = (edge: Edge): boolean => {
      search.implyLazily(isOnlyWay[edge], edge);
      return !search.failed;
    };
    walk.from(root, { cut: (node) => flag(node - first) });
    for (let cell = 0; cell < first; cell++) if (walk.missed(cell)) edgesAround(board)[cell].forEach(flag);
  }

  explain(literal: Literal, edge: Edge, causes: Causes): void {
    const { search, ground, joins } = this;
    const { board } = ground;
    const isBorder = (way: Edge): boolean => way !== edge && search.heldBefore(not(joins[way]), literal);
    for (const cell of pocketAt(ground, edge, isBorder)) {
      for (const way of edgesAround(board)[cell]) if (isBorder(way)) causes.push(not(joins[way]));
    }
  }
}
