import type { Draft, Puzzle } from "@gp/genre";
import { type Cell, distance, type Random } from "@gp/grid";
import { not } from "@gp/solver";
import { cellsOfFact, type Fact, factsOf, literalsFor } from "../facts.js";
import { completed, type Job, stripped } from "./job.js";

const MOST_REACH = 3;

/** How much worse a change may be this time, and still be taken. It is `warmth` on average. */
export const leeway = (warmth: number, random: Random): number => -warmth * Math.log((1 + random.below(1000)) / 1000);

export const factsIn = <P extends Puzzle, S>({ genre }: Job<P, S>, { puzzle, solution }: Draft<P, S>): Fact[] =>
  factsOf(genre.definition.solution.toMarks(solution, puzzle));

/** The draft with another solution near a cell, and the clues that follow from that. The clues further off stay. */
export function redrawn<P extends Puzzle, S>(
  job: Job<P, S>,
  draft: Draft<P, S>,
  centre: Cell,
): Draft<P, S> | undefined {
  const { genre, random, context, brief } = job;
  if (brief.sketch.solution !== undefined) return undefined;
  const { size } = context;
  // A change begins at a clue, or it would be none.
  const inCells = genre.clues(draft.puzzle).flatMap(({ cells }) => (cells.length === 1 ? cells : []));
  const [start = centre] = [...inCells, ...brief.demanded]
    .map((cell) => ({ cell, order: distance(size, cell, centre) + random.below(MOST_REACH) }))
    .sort((one, other) => one.order - other.order)
    .flatMap(({ cell, order }) => (order <= 2 * MOST_REACH ? cell : []));
  const reach = random.below(MOST_REACH + 1);
  const isWithin = (most: number) => (cell: Cell) => distance(size, cell, start) <= most;
  const puzzle = stripped(job, draft.puzzle, isWithin(reach));
  const facts = factsIn(job, draft);
  const isNear = (fact: Fact, most: number): boolean => cellsOfFact(size, fact).every(isWithin(most));
  const changed = random.shuffled(facts.filter((fact) => isNear(fact, Math.max(1, reach)))).slice(0, 2);
  const solution = context.sample(puzzle, (model, { picture }) => {
    model.requireAny(literalsFor(picture, changed).map(not));
    const kept = facts.filter((fact) => !isNear(fact, reach));
    for (const literal of literalsFor(picture, kept)) model.tryFirst(literal, 1);
  });
  return solution === undefined ? undefined : completed(job, { puzzle, solution });
}

/** The draft with a small change near a cell, to its layout where that is still open, or else to its solution. */
export function varied<P extends Puzzle, S>(job: Job<P, S>, draft: Draft<P, S>, cell: Cell): Draft<P, S> | undefined {
  const { genre, generator, brief, random, context } = job;
  const vary = brief.hasLayout ? undefined : (generator.vary ?? generator.ease);
  const canRedraw = genre.definition.cluesOf !== undefined && brief.sketch.solution === undefined;
  if (!vary || (canRedraw && random.chance(0.5))) return redrawn(job, draft, cell);
  return completed(job, vary.call(generator, draft, cell, context));
}
