import { type Cell, CutWalk, cellName, cells, type Edge, edgeEnds, edges, edgesAround, neighbours } from "@gp/grid";
import {
  type Causes,
  type Instance,
  type Literal,
  type Model,
  not,
  type Partition,
  type Position,
  type Propagator,
  requireOnward,
  type Search,
} from "@gp/solver";
import type { Countries } from "./parse.js";

const WAY_OUT = { name: "one way out", cost: 2 };

/** Whoever owns it, each cell has a way to some letter. So an edge that is the only way out of a pocket is no border. */
export function requireWaysOut(model: Model, puzzle: Countries, { joins }: Partition): void {
  // These say that an edge is such a way out. With them, each edge is an instance, and a step does not run on.
  const isOnlyWay = model.booleans(joins.length);
  model.define(() => model.propagator((search) => new OnlyWays(search, puzzle, joins, isOnlyWay)));
  model.each(
    edges(puzzle),
    (edge) => wayOutWords(puzzle, joins, edge),
    (edge) => requireOnward(model, [isOnlyWay[edge]], [joins[edge]]),
  );
}

/** The cells at one end of an edge that borders keep from every letter, unless by that edge. */
function pocketAt(puzzle: Countries, edge: Edge, isBorder: (edge: Edge) => boolean): Cell[] {
  for (const start of edgeEnds(puzzle, edge)) {
    const pocket = new Set([start]);
    for (const cell of pocket) {
      if (puzzle.grid[cell] !== null) break;
      edgesAround(puzzle)[cell].forEach((way, place) => {
        if (way !== edge && !isBorder(way)) pocket.add(neighbours(puzzle)[cell][place]);
      });
    }
    if ([...pocket].every((cell) => puzzle.grid[cell] === null)) return [...pocket];
  }
  return [];
}

function wayOutWords(puzzle: Countries, joins: readonly Literal[], edge: Edge): Instance {
  const ends = edgeEnds(puzzle, edge);
  const [one, other] = ends.map((cell) => cellName(puzzle, cell));
  const pocketIn = ({ knows }: Position): Cell[] => pocketAt(puzzle, edge, (way) => knows(not(joins[way])));
  const verbFor = (pocket: readonly Cell[]): string => (pocket.length > 1 ? "have" : "has");
  return {
    name: `the way from ${one} to ${other}`,
    cells: ends,
    technique: WAY_OUT,
    explain(view) {
      const pocket = pocketIn(view);
      return `${view.name(pocket)} ${verbFor(pocket)} no letter and only one way out, so ${one} is joined to ${other}`;
    },
    broken(view) {
      const pocket = pocketIn(view);
      const subject = `${view.name(pocket)} ${verbFor(pocket)} no letter`;
      return view.knows(not(joins[edge]))
        ? `${subject} and no way out`
        : `${subject} and only one way out, but ${one} and ${other} cannot lie in one region`;
    },
  };
}

/** It walks a graph with a node for each cell, then one for each edge, and last a root that all letters hang on. */
class OnlyWays implements Propagator {
  readonly isSlow = true;
  private readonly walk: CutWalk;

  constructor(
    private readonly search: Search,
    private readonly puzzle: Countries,
    private readonly joins: readonly Literal[],
    private readonly isOnlyWay: readonly Literal[],
  ) {
    const { grid } = puzzle;
    const root = grid.length + joins.length;
    const ofEdges = joins.map((): readonly Cell[] => []);
    for (const edge of edges(puzzle)) {
      ofEdges[edge] = edgeEnds(puzzle, edge);
      search.watch(not(joins[edge]));
    }
    const ofCells = edgesAround(puzzle).map((around, cell) => [
      ...around.map((edge) => grid.length + edge),
      ...(grid[cell] === null ? [] : [root]),
    ]);
    this.walk = new CutWalk([...ofCells, ...ofEdges, cells(puzzle).filter((cell) => grid[cell] !== null)]);
  }

  propagate(): void {
    const { search, puzzle, joins, isOnlyWay, walk } = this;
    const first = puzzle.grid.length;
    const root = first + joins.length;
    for (let cell = 0; cell < first; cell++) walk.open(cell, true);
    for (const edge of edges(puzzle)) {
      if (search.isFalse(joins[edge])) walk.close(first + edge);
      else walk.open(first + edge, false);
    }
    walk.open(root, true);
    const flag = (edge: Edge): boolean => {
      search.implyLazily(isOnlyWay[edge], edge);
      return !search.failed;
    };
    walk.from(root, { cut: (node) => flag(node - first) });
    for (let cell = 0; cell < first; cell++) if (walk.missed(cell)) edgesAround(puzzle)[cell].forEach(flag);
  }

  explain(literal: Literal, edge: Edge, causes: Causes): void {
    const { search, puzzle, joins } = this;
    const isBorder = (way: Edge): boolean => way !== edge && search.heldBefore(not(joins[way]), literal);
    for (const cell of pocketAt(puzzle, edge, isBorder)) {
      for (const way of edgesAround(puzzle)[cell]) if (isBorder(way)) causes.push(not(joins[way]));
    }
  }
}
