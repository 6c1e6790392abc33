import type { Draft, Puzzle } from "@gp/genre";
import { type Cell, columnOf, type Grid, neighbours, regionCells, rowOf, transformCell } from "@gp/grid";
import { CLUE_SYMMETRIES } from "../symmetry.js";
import { type Plan, regionsIn } from "./plan.js";

/** Of some changed regions, the first that keep the solution, and that the rival fails in if there is one. */
function firstFit<P extends Puzzle, S>(
  plan: Plan<P, S>,
  changes: Iterable<Draft<P, S>>,
  rival?: S,
): Draft<P, S> | undefined {
  const { genre, brief } = plan.order;
  for (const draft of changes) {
    const { puzzle, solution } = draft;
    if (genre.definition.faultOf?.(puzzle) || genre.validate(puzzle, solution).length > 0) continue;
    if (rival === undefined) return draft;
    const barred = brief.sketch.pattern ? genre.clues(puzzle).filter((clue) => !brief.permits(clue)) : [];
    if (genre.validate(genre.withoutClues(puzzle, barred), rival).length > 0) return draft;
  }
  return undefined;
}

function* movesAt<P extends Puzzle, S>(
  plan: Plan<P, S>,
  { puzzle, solution }: Draft<P, S>,
  cells: readonly Cell[],
): Iterable<Draft<P, S>> {
  const regions = regionsIn(puzzle);
  const count = regionCells(regions).length;
  for (const cell of cells.filter((each) => plan.isFree[each])) {
    for (const to of plan.order.random.shuffled(neighbours(plan.size)[cell])) {
      const owners = [...regions];
      if (regions[to] === regions[cell] || !plan.isFree[to] || !plan.handOver(owners, cell, to)) continue;
      const draft = plan.draftOf(owners, solution, puzzle);
      if (regionCells(regionsIn(draft.puzzle)).length === count) yield draft;
    }
  }
}

export function moved<P extends Puzzle, S>(plan: Plan<P, S>, draft: Draft<P, S>, cell: Cell): Draft<P, S> | undefined {
  return firstFit(plan, movesAt(plan, draft, [cell, ...plan.order.random.shuffled(neighbours(plan.size)[cell])]));
}

export function movedAgainst<P extends Puzzle, S>(
  plan: Plan<P, S>,
  draft: Draft<P, S>,
  rival: S,
): Draft<P, S> | undefined {
  const { random } = plan.order;
  const doubts = random.shuffled(plan.doubtsOf(draft, rival));
  const beside = random.shuffled(doubts.flatMap((cell) => neighbours(plan.size)[cell]));
  // Where no one move will do, another may open the way.
  return firstFit(plan, movesAt(plan, draft, doubts), rival) ?? firstFit(plan, movesAt(plan, draft, beside));
}

/** The straight cuts through the regions of some cells, the most even first. */
function* cutsAt<P extends Puzzle, S>(
  plan: Plan<P, S>,
  { puzzle, solution }: Draft<P, S>,
  cells: readonly Cell[],
): Iterable<Draft<P, S>> {
  const { size, isFree } = plan;
  const { random, symmetry } = plan.order;
  const regions = regionsIn(puzzle);
  const isLoose = (region: readonly Cell[]): boolean => region.every((cell) => isFree[cell]);
  const loose = regionCells(regions).filter(isLoose);
  const cuts = loose
    .filter((region) => region.some((cell) => cells.includes(cell)))
    .flatMap((region) =>
      [rowOf, columnOf].flatMap((lineOf) =>
        [...new Set(region.map((cell) => lineOf(size, cell)))].map((line) => {
          const isBefore = (cell: Cell): boolean => lineOf(size, cell) < line;
          const before = region.filter(isBefore).length;
          return { at: region[0], isBefore, smaller: Math.min(before, region.length - before) };
        }),
      ),
    )
    .filter(({ smaller }) => smaller > 0);
  const mayBeCut = new Set(loose.flat());
  for (const { at, isBefore } of random.shuffled(cuts).sort((one, other) => other.smaller - one.smaller)) {
    let labels: Grid<unknown> = regions;
    // The regions at its images are cut as well, which makes room for numbers in symmetric places.
    for (const each of [undefined, ...CLUE_SYMMETRIES[symmetry]]) {
      const imageOf = (cell: Cell): Cell => (each ? transformCell(size, cell, each) : cell);
      const isCutOff = (cell: Cell): boolean =>
        mayBeCut.has(cell) && regions[cell] === regions[imageOf(at)] && isBefore(imageOf(cell));
      labels = labels.map((label, cell) => (isCutOff(cell) ? `${label} ${each?.name}` : label));
    }
    yield plan.draftOf(labels, solution, puzzle);
  }
}

export function cut<P extends Puzzle, S>(plan: Plan<P, S>, draft: Draft<P, S>, cell: Cell): Draft<P, S> | undefined {
  return firstFit(plan, cutsAt(plan, draft, [cell]));
}

/** The drafts that allow no cut where their rival differs, which mending would otherwise try again and again. */
const spent = new WeakSet<object>();

export function cutAgainst<P extends Puzzle, S>(
  plan: Plan<P, S>,
  draft: Draft<P, S>,
  rival: S,
): Draft<P, S> | undefined {
  if (spent.has(draft)) return undefined;
  const doubts = plan.doubtsOf(draft, rival);
  const found = firstFit(plan, cutsAt(plan, draft, doubts), rival) ?? firstFit(plan, cutsAt(plan, draft, doubts));
  if (!found) spent.add(draft);
  return found;
}
