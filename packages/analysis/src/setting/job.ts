import type { Clue, Conventions, Draft, DraftContext, Generator, Genre, Puzzle, Variables } from "@gp/genre";
import type { Cell, Random } from "@gp/grid";
import type { Model } from "@gp/solver";
import type { Work } from "../budget.js";
import { literalsFor } from "../facts.js";
import type { Difficulty } from "../reasoning/techniques.js";
import { findRival, findSolution } from "../rivals.js";
import { checkTime, inTime } from "../time.js";
import type { Brief } from "./brief.js";
import { layoutsFor, Plan } from "./layouts/index.js";
import { generatorFor } from "./standing.js";
import { CLUE_SYMMETRIES, type ClueSymmetry, hasCluesInside, orbitOf, symmetric } from "./symmetry.js";

/** Work is counted in conflicts and not in time, so that a seed gives the same puzzle on any machine. */
const CONFLICTS_FOR_A_SAMPLE = 3000;

export interface Order<P extends Puzzle, S> {
  readonly genre: Genre<P, S>;
  readonly generator: Generator<P, S, Variables>;
  readonly brief: Brief<P, S>;
  readonly random: Random;
  readonly symmetry: ClueSymmetry;
  readonly conventions: Conventions;
  /** The least grade that will do. */
  readonly aim: Difficulty;
  readonly words?: readonly string[] | undefined;
  readonly budget: { readonly deadline: number; readonly work: Work };
}

/** An order for a puzzle, with what every stage of making it needs. */
export interface Job<P extends Puzzle, S> extends Order<P, S> {
  readonly context: DraftContext<P, S, Variables>;
  /** The symmetry of the clues. None where it is the layout's. */
  readonly clueSymmetry: ClueSymmetry;
  readonly plan: Plan<P, S>;
}

export function jobFor<P extends Puzzle, S>(order: Order<P, S>): Job<P, S> {
  const { genre, brief, random, symmetry, aim, words, budget } = order;
  const size = { rows: brief.sketch.rows, columns: brief.sketch.columns };
  const step = (): void => {
    budget.work.addStepOfDraft();
    checkTime(budget.deadline);
  };
  const plan = new Plan(order);
  const context: DraftContext<P, S, Variables> = {
    size,
    random,
    words,
    aim,
    wantsDepth: aim !== "easy",
    sketch: brief.sketch,
    wanted: brief.wanted,
    symmetries: CLUE_SYMMETRIES[symmetry],
    layouts: layoutsFor(plan, step),
    checkTime: step,
    orbitOf: (cell) => orbitOf(size, cell, symmetry),
    isUnique: ({ puzzle, solution }) => findRival(genre, puzzle, solution, budget) === undefined,
    blank: (layout) => brief.over(genre.blank(size, layout)),
    sample(puzzle, style) {
      const options = { ...budget, seed: random.below(2 ** 31), conflictLimit: CONFLICTS_FOR_A_SAMPLE };
      const solution = inTime(() =>
        findSolution(genre, puzzle, options, (model, variables) => {
          demand(order, model, variables, puzzle);
          plan.requireSymmetric(model, variables.picture);
          style?.(model, variables);
        }),
      );
      step();
      return solution;
    },
  };
  return {
    ...order,
    generator: generatorFor(order, context),
    context,
    plan,
    clueSymmetry: symmetry !== "none" && hasCluesInside(genre) ? symmetry : "none",
  };
}

/** Requires the marks that the sketch wants, and room for the clues that its pattern does. */
function demand<P extends Puzzle, S>(
  { generator, brief }: Order<P, S>,
  model: Model,
  variables: Variables,
  puzzle: P,
): void {
  for (const literal of literalsFor(variables.picture, brief.wantedFacts)) model.require(literal);
  for (const cell of brief.unmetIn(puzzle)) generator.allowClue?.(model, variables, cell, puzzle);
}

/** The puzzle without the clues that the sketch leaves to be found, or only without those that are `near` somewhere. */
export function stripped<P extends Puzzle, S>(
  { genre, brief }: Job<P, S>,
  puzzle: P,
  near?: (cell: Cell) => boolean,
): P {
  const loose = genre.clues(puzzle).filter(({ cells }) => !near || cells.some(near));
  return brief.over(genre.withoutClues(puzzle, loose));
}

/**
 * A draft with every clue that it may have, if it keeps the rules and the sketch. A variant may use the generator of its
 * base, whose drafts can break its rules.
 */
export function completed<P extends Puzzle, S>(job: Job<P, S>, made: Draft<P, S> | undefined): Draft<P, S> | undefined {
  if (!made) return undefined;
  const { genre, brief, conventions } = job;
  const { solution } = made;
  const begun = brief.over(made.puzzle);
  if (!brief.isEmpty && genre.definition.faultOf?.(begun)) return undefined;
  if (genre.validate(begun, solution).length > 0) return undefined;
  let puzzle = brief.over(genre.withAllClues(begun, solution));
  if (brief.isBinding || conventions.avoided) {
    const isUnwanted = (clue: Clue): boolean =>
      !brief.permits(clue) || (conventions.avoided?.includes(clue.field) === true && !brief.insistsOn(clue));
    puzzle = genre.withoutClues(puzzle, genre.clues(puzzle).filter(isUnwanted));
  }
  const draft = {
    puzzle: job.clueSymmetry === "none" ? puzzle : brief.over(symmetric(genre, puzzle, job.clueSymmetry)),
    solution,
  };
  return brief.isKeptBy(draft) ? draft : undefined;
}
