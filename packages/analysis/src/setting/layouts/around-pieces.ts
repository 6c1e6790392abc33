import type { Draft, Packing, Puzzle } from "@gp/genre";
import {
  type Cell,
  cellCount,
  cells,
  cellsWhere,
  distance,
  distancesFrom,
  type Grid,
  makeGrid,
  neighbours,
  times,
} from "@gp/grid";
import { FALSE, type Literal, type Model, not } from "@gp/solver";
import { withBudget } from "../../budget.js";
import { inTime } from "../../time.js";
import { isUpper } from "../level.js";
import { leastDoubts } from "./least-rival.js";
import { packed } from "./packing.js";
import type { Plan } from "./plan.js";

type Piece<Label> = Packing<Label>["places"][number];

const PACKINGS_COMPARED = 3;
const REPACKINGS_PER_CELL = 0.5;
const REACHES_OF_REPACKING = [1, 2, 4];
/** How much further off than the nearest a region may be, and still take a cell. */
const MOST_DETOUR = 5;

/** One piece lies in each drawn region. Unless it `isExact`, the piece may reach out of it. */
function pack<P extends Puzzle, S, Label>(
  plan: Plan<P, S>,
  { places, rules }: Packing<Label>,
  isExact: boolean,
  change?: { readonly kept: readonly Piece<Label>[]; readonly lifted: readonly Piece<Label>[] },
): Piece<Label>[] | undefined {
  const { size, drawnAt, isFree, wanted } = plan;
  const homesOf = (piece: Piece<Label>): number[] => [...new Set(piece.cells.flatMap((cell) => drawnAt[cell] ?? []))];
  const isInside = (piece: Piece<Label>): boolean => new Set(piece.cells.map((cell) => drawnAt[cell])).size === 1;
  const isTaken = new Set(change?.kept.flatMap((piece) => piece.cells));
  const isOpen = (cell: Cell): boolean =>
    !isTaken.has(cell) && wanted.cells[cell] !== "." && (isFree[cell] || drawnAt[cell] !== null);
  const open = places.filter((piece) => piece.cells.every(isOpen) && homesOf(piece).length <= 1);
  const roomy = new Set(isExact ? open.filter(isInside).flatMap(homesOf) : []);
  const { kept = [], lifted = [] } = change ?? {};
  const offered = open.filter((piece) => isInside(piece) || !roomy.has(homesOf(piece)[0]));
  const all = [...kept, ...plan.order.random.shuffled(offered)];
  return packed(plan, all, (model, covered, uses) => {
    const usesWhere = (test: (piece: Piece<Label>) => boolean): Literal[] => uses.filter((_, at) => test(all[at]));
    for (const use of uses.slice(0, kept.length)) model.require(use);
    if (lifted.length > 0) model.requireAny(usesWhere((piece) => lifted.includes(piece)).map(not));
    for (const cell of cellsWhere(wanted.cells, (mark) => mark !== null && mark !== ".")) model.require(covered[cell]);
    for (const home of plan.drawn.keys())
      model.count(
        usesWhere((piece) => homesOf(piece)[0] === home),
        1,
      );
    for (const label of new Set(all.map((piece) => piece.label))) {
      const isLabelled = makeGrid(size, () => model.boolean());
      all.forEach((piece, at) => {
        for (const cell of piece.label === label ? piece.cells : []) {
          model.implies(uses[at], isLabelled[cell]);
          for (const next of neighbours(size)[cell])
            if (!piece.cells.includes(next)) model.forbid(uses[at], isLabelled[next]);
        }
      });
    }
    rules(model, covered);
  });
}

export const canPack = <P extends Puzzle, S, Label>(plan: Plan<P, S>, packing: Packing<Label>): boolean =>
  pack(plan, packing, false) !== undefined;

/** For each cell, the piece in whose region it lies. */
type Owners<Label> = Grid<Piece<Label> | null>;

interface Outcome<P extends Puzzle, S, Label> {
  readonly owners: Owners<Label>;
  readonly draft: Draft<P, S>;
  /** Where no way of sharing out the cells shuts out every rival. */
  readonly trouble?: Cell | undefined;
}

/** Each piece's own cells, and the drawn region that it lies in. */
function coresOf<P extends Puzzle, S, Label>(plan: Plan<P, S>, pieces: readonly Piece<Label>[]): Owners<Label> {
  const cores = makeGrid<Piece<Label> | null>(plan.size, () => null);
  for (const piece of pieces)
    for (const cell of piece.cells.flatMap((each) => plan.drawn[plan.drawnAt[each] ?? -1] ?? each)) cores[cell] = piece;
  return cores;
}

/**
 * For each cell outside the cores, a literal for each piece whose region may take it. A region reaches a cell by a shortest
 * way from its core, which keeps it connected.
 */
function offers<P extends Puzzle, S, Label>(
  plan: Plan<P, S>,
  model: Model,
  cores: Owners<Label>,
  isExact: boolean,
): Grid<Map<Piece<Label>, Literal>> {
  const { size, isFree } = plan;
  const isOpen = (cell: Cell): boolean => isFree[cell] && cores[cell] === null;
  const ways = [...new Set(cores)].flatMap((piece) => {
    const core = cellsWhere(cores, (owner) => owner === piece);
    const isDrawn = core.some((cell) => !isFree[cell]);
    return piece ? { piece, isDrawn, steps: distancesFrom(size, core, isOpen) } : [];
  });
  const takers = makeGrid(size, (cell) => {
    const near = ways.filter(({ steps }) => isOpen(cell) && steps[cell] < Infinity);
    const allowed = isExact && near.some(({ isDrawn }) => !isDrawn) ? near.filter(({ isDrawn }) => !isDrawn) : near;
    const least = Math.min(...allowed.map(({ steps }) => steps[cell]));
    return new Map(
      allowed.flatMap(({ piece, steps }) => (steps[cell] <= least + MOST_DETOUR ? [[piece, model.boolean()]] : [])),
    );
  });
  for (const cell of cells(size).filter(isOpen)) {
    model.count([...takers[cell].values()], 1);
    for (const { piece, steps } of ways) {
      const takes = takers[cell].get(piece);
      if (takes === undefined) continue;
      const nearer = neighbours(size)[cell].filter((next) => steps[next] < steps[cell]);
      if (steps[cell] > 1)
        model.impliesAny(
          takes,
          nearer.flatMap((next) => takers[next].get(piece) ?? []),
        );
      for (const mapping of plan.mappings.slice(1))
        model.implies(takes, takers[mapping[cell]].get(cores[mapping[piece.cells[0]]] as Piece<Label>) ?? FALSE);
    }
  }
  return takers;
}

/**
 * Shares the other cells out among the pieces' regions. A rival stays one for as long as the cells that it covers stay in
 * their regions, so each that turns up becomes a clause, until there is no rival or no way left.
 */
function sharedOut<P extends Puzzle, S, Label>(
  plan: Plan<P, S>,
  pieces: readonly Piece<Label>[],
  solutionOf: (labels: readonly (Label | null)[]) => S,
  isExact: boolean,
  before: Owners<Label>,
): Outcome<P, S, Label> {
  const { genre, random, budget } = plan.order;
  const cores = coresOf(plan, pieces);
  const solution = solutionOf(cores.map((piece, cell) => (piece?.cells.includes(cell) ? piece.label : null)));
  return withBudget(budget, (model) => {
    const takers = offers(plan, model, cores, isExact);
    takers.forEach((byPiece, cell) => {
      const first = byPiece.get(before[cell] as Piece<Label>) ?? random.pick([...byPiece.values()]);
      if (first !== undefined) model.tryFirst(first, 1 + random.below(100) / 100);
    });
    const trouble = random.pick(cells(plan.size));
    let outcome: Outcome<P, S, Label> = { owners: cores, draft: plan.draftOf(cores, solution), trouble };
    while (model.engine.solve()) {
      plan.step();
      const owners = cores.map(
        (core, cell) => core ?? [...takers[cell]].find(([, takes]) => model.engine.holds(takes))?.[0] ?? null,
      );
      const draft = plan.draftOf(owners, solution);
      const doubts = leastDoubts(genre, draft, budget);
      if (doubts.length === 0) return { owners, draft };
      outcome = { owners, draft, trouble: random.pick(doubts) };
      model.requireAny(doubts.flatMap((cell) => takers[cell].get(owners[cell] as Piece<Label>) ?? []).map(not));
    }
    return outcome;
  });
}

/** The pieces, with those near a cell laid in another way. */
function repacked<P extends Puzzle, S, Label>(
  plan: Plan<P, S>,
  packing: Packing<Label>,
  pieces: readonly Piece<Label>[],
  isExact: boolean,
  centre: Cell,
): Piece<Label>[] | undefined {
  const awayFrom = makeGrid(plan.size, (cell) =>
    Math.min(...plan.imagesOf(centre).map((image) => distance(plan.size, cell, image))),
  );
  for (const reach of REACHES_OF_REPACKING) {
    const lifted = pieces.filter((piece) => piece.cells.some((cell) => awayFrom[cell] <= reach));
    const kept = pieces.filter((piece) => !lifted.includes(piece));
    const places = packing.places.filter((piece) =>
      piece.cells.every((cell) => awayFrom[cell] <= reach + piece.cells.length),
    );
    const others = lifted.length > 0 && inTime(() => pack(plan, { ...packing, places }, isExact, { kept, lifted }));
    if (others) return others;
  }
  return undefined;
}

/** See `Layouts.aroundPieces`. Where it gives up, it gives its last try, which has another solution. */
export function aroundPieces<P extends Puzzle, S, Label>(
  plan: Plan<P, S>,
  packing: Packing<Label>,
  solutionOf: (labels: readonly (Label | null)[]) => S,
): Draft<P, S> | undefined {
  const { brief } = plan.order;
  if (brief.hasLayout) return undefined;
  const packings = times(PACKINGS_COMPARED, () => inTime(() => pack(plan, packing, true)) ?? []);
  const exact = packings
    .sort((one, other) => (other.length - one.length) * (isUpper(plan.order.aim) ? -1 : 1))
    .find(({ length }) => length > 0);
  let pieces = exact ?? (plan.drawn.length > 0 ? inTime(() => pack(plan, packing, false)) : undefined);
  let last: Outcome<P, S, Label> | undefined;
  const patience = REPACKINGS_PER_CELL * cellCount(plan.size);
  for (let tries = 0; pieces && tries < patience; tries++) {
    const outcome: Outcome<P, S, Label> = sharedOut(plan, pieces, solutionOf, tries < patience / 2, last?.owners ?? []);
    if (outcome.trouble === undefined) return outcome.draft;
    if (outcome.owners.every((owner, cell) => owner !== null || !plan.isFree[cell])) last = outcome;
    const others = repacked(plan, packing, pieces, exact !== undefined, outcome.trouble);
    if (!others && brief.sketch.solution !== undefined && plan.drawn.length === 0) break;
    pieces = others ?? pieces;
  }
  return brief.sketch.solution === undefined ? undefined : last?.draft;
}
