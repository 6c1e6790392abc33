import { blankMarks, type Draft, type Puzzle } from "@gp/genre";
import {
  type Cell,
  cellCount,
  cells,
  cellsWhere,
  type Grid,
  neighbours,
  type Random,
  type Size,
  touching,
} from "@gp/grid";
import { leeway } from "./changes.js";
import { completed, type Job, stripped } from "./job.js";
import { PlainAreas } from "./plain-areas.js";
import { isProvedUnique } from "./pruning.js";
import { clueGroups } from "./symmetry.js";

const MOST_HAND_OVERS = 3;
const LARGEST_USUAL_AREA = 9;
/** Against each further given that a draft would need. */
const COSTS = { open: 0.15, oversize: 0.5, single: 0.05 };
/** By itself, and where a model has the last word. */
const WARMTH = { alone: 0.3, guided: 0.7 };
const TRIES_AT_A_CHANGE = 30;
const STEPS_IN_VAIN_PER_CELL = 100;
/** So many of these steps are about as much work as one that is counted. */
const STEPS_PER_CHECK = 4;

/** For each cell, how many hang together with it under one label. */
function areasOf(size: Size, labels: Grid<unknown>): number[] {
  const adjacent = neighbours(size);
  const areas = labels.map(() => 0);
  for (let first = 0; first < areas.length; first++) {
    if (areas[first] > 0) continue;
    const region = [first];
    areas[first] = 1;
    for (const cell of region)
      for (const next of adjacent[cell])
        if (areas[next] === 0 && labels[next] === labels[first]) areas[next] = region.push(next);
    for (const cell of region) areas[cell] = region.length;
  }
  return areas;
}

const isNumbered = (size: Size, marks: Grid<unknown>): marks is Grid<number> =>
  areasOf(size, marks).every((area, cell) => area === marks[cell]);

/** The areas after a few cells near one have gone over to a neighbour, or have set up by themselves. Equal ones may meet. */
function recut(size: Size, areas: Grid<number>, centre: Cell, random: Random): number[] {
  const adjacent = neighbours(size);
  const labels = [...areas];
  for (let left = random.below(MOST_HAND_OVERS), cell = centre; left >= 0; left--) {
    const others = adjacent[cell].filter((next) => labels[next] !== labels[cell]);
    labels[cell] = others.length === 0 || random.chance(0.15) ? 0 : labels[random.pick(others)];
    cell = random.pick(adjacent[cell]) ?? cell;
    if (random.chance(0.3)) cell = random.pick(adjacent[cell]) ?? cell;
  }
  return areasOf(size, labels);
}

interface Cut {
  readonly areas: Grid<number>;
  /** What plain steps leave. */
  readonly open: readonly Cell[];
  readonly cost: number;
}

/**
 * Where a solution is regions numbered with their areas, and some of those numbers are the clues: moves its borders so
 * that plain steps lead further from the clues. It needs no model, so it is far quicker than the general search.
 */
export class Recutter<P extends Puzzle, S> {
  private readonly givens: readonly Cell[];
  private readonly others: readonly Cell[];
  /** The cells whose number the sketch states. */
  private readonly fixed: readonly Cell[];
  private readonly steps: PlainAreas;

  /** `undefined` for a draft of any other kind. */
  static of<P extends Puzzle, S>(job: Job<P, S>, { puzzle, solution }: Draft<P, S>): Recutter<P, S> | undefined {
    const kind = job.genre.definition.solution;
    const isFree = kind.input === "borders" && job.brief.sketch.solution === undefined;
    return isFree && isNumbered(puzzle, kind.toMarks(solution, puzzle).cells) ? new Recutter(job, puzzle) : undefined;
  }

  private constructor(
    private readonly job: Job<P, S>,
    puzzle: P,
  ) {
    const { genre, brief } = job;
    const [shown, stated] = [puzzle, brief.begun].map((each) => genre.definition.givens?.(each) ?? []);
    this.givens = cellsWhere(shown, (given) => given !== null);
    this.others = cells(puzzle).filter((cell) => !this.givens.includes(cell));
    this.fixed = cellsWhere(brief.wanted.cells, (mark, cell) => (stated[cell] ?? mark) !== null);
    this.steps = new PlainAreas(puzzle);
  }

  /** The draft from which plain steps lead furthest, of all that it meets. */
  improved(draft: Draft<P, S>): Draft<P, S> {
    const { random, context } = this.job;
    const all = cells(context.size);
    let cut = this.cutOf(draft);
    let best = cut;
    for (let inVain = 0; best.open.length > 0 && inVain < STEPS_IN_VAIN_PER_CELL * all.length; inVain++) {
      if (inVain % STEPS_PER_CHECK === 0) context.checkTime();
      cut = this.stepFrom(cut, random.pick(random.chance(0.5) ? cut.open : all), WARMTH.alone) ?? cut;
      if (cut.cost < best.cost || cut.open.length === 0) [best, inVain] = [cut, 0];
    }
    return this.draftOf(draft, best) ?? draft;
  }

  /** The draft with a small change near a cell, which plain steps are hardly the worse for. */
  varied(draft: Draft<P, S>, centre: Cell): Draft<P, S> | undefined {
    const { random, context } = this.job;
    const cut = this.cutOf(draft);
    for (let tries = 0; tries < TRIES_AT_A_CHANGE; tries++) {
      const next = this.stepFrom(cut, random.pick([centre, ...touching(context.size)[centre]]), WARMTH.guided);
      if (next && this.givens.some((cell) => next.areas[cell] !== cut.areas[cell])) return this.draftOf(draft, next);
    }
    return undefined;
  }

  private cutOf({ puzzle, solution }: Draft<P, S>): Cut {
    return this.judged(this.job.genre.definition.solution.toMarks(solution, puzzle).cells.map(Number), Infinity);
  }

  private draftOf(draft: Draft<P, S>, { areas }: Cut): Draft<P, S> | undefined {
    const { job } = this;
    const puzzle = stripped(job, draft.puzzle);
    const solution = job.genre.definition.solution.fromMarks({ ...blankMarks(puzzle), cells: areas }, puzzle);
    return completed(job, { puzzle, solution });
  }

  private stepFrom(cut: Cut, centre: Cell, warmth: number): Cut | undefined {
    const { size, random } = this.job.context;
    const areas = recut(size, cut.areas, centre, random);
    if (this.fixed.some((cell) => areas[cell] !== cut.areas[cell]) || !isNumbered(size, areas)) return undefined;
    const most = cut.cost + leeway(warmth, random);
    const next = this.judged(areas, most);
    return next.cost <= most ? next : undefined;
  }

  /** The cost is counted only until it passes `most`. */
  private judged(areas: Grid<number>, most: number): Cut {
    const { steps } = this;
    steps.begin(areas, this.givens);
    const open = steps.settle(this.others);
    let cost = COSTS.open * open.length;
    for (const area of areas)
      cost += area === 1 ? COSTS.single : (COSTS.oversize * Math.max(0, area - LARGEST_USUAL_AREA)) / area;
    // To go on past each stall also rewards a change that helps only later.
    for (let left = open; left.length > 0 && cost <= most; cost++) {
      steps.prove(left[0]);
      left = steps.settle(left);
    }
    return { areas, open, cost };
  }
}

/**
 * A draft that the `Recutter` takes, with no more clues than the conventions ask for and one solution, if that is soon
 * had. To fit the regions to a few clues is far quicker than to try whether each clue can go.
 */
export function atUsualDensity<P extends Puzzle, S>(job: Job<P, S>, draft: Draft<P, S>): Draft<P, S> | undefined {
  const { genre, random, conventions, clueSymmetry } = job;
  if (!conventions.density || !Recutter.of(job, draft)) return undefined;
  const spare = random.shuffled(clueGroups(genre, draft.puzzle, clueSymmetry).inside);
  const places = new Set<Cell>();
  while (spare.length > 0 && places.size < conventions.density * cellCount(draft.puzzle))
    for (const { index } of spare.pop() ?? []) places.add(index);
  const thinned = ({ puzzle, solution }: Draft<P, S>): Draft<P, S> => ({
    puzzle: genre.withoutClues(
      puzzle,
      genre.clues(puzzle).filter(({ index }) => !places.has(index)),
    ),
    solution,
  });
  const full = Recutter.of(job, thinned(draft))?.improved(draft);
  return full && [thinned(full), full].find((each) => isProvedUnique(job, each));
}
