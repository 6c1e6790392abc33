import type { Genre, Puzzle } from "@gp/genre";
import { type Grid, makeGrid } from "@gp/grid";
import { not } from "@gp/solver";
import { type Budget, withBudget } from "./effort.js";
import { cellsOfFact, statableFacts } from "./facts.js";
import { LONGEST, Supposer } from "./suppositions.js";
import { deadlineOf, inTime, type TimeLimit } from "./time.js";

export const DIFFICULTIES = ["easy", "medium", "hard", "expert"] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Grade {
  readonly difficulty: Difficulty;
  /** For each cell, the share of the walk that is done when it is settled: 1 for the last, or for one that needs a search. */
  readonly settledAt: Grid<number>;
}

/** How deep the reasoning goes that a puzzle with one solution needs. `undefined` if time ran out. */
export function grade<P extends Puzzle, S>(genre: Genre<P, S>, puzzle: P, limit: TimeLimit = {}): Grade | undefined {
  genre.check(puzzle);
  return inTime(() => gradeBy(genre, puzzle, { deadline: deadlineOf(limit) }));
}

/** As `grade`, but it throws at the deadline, and calls the puzzle `expert` as soon as it is harder than `ceiling`. */
export function gradeBy<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  budget: Budget,
  ceiling: Difficulty = "expert",
): Grade {
  // The model of the hints, so that the grade is that of their walk.
  return withBudget({ ...budget, keepPremises: true }, (model) => {
    const { engine } = model;
    const { picture } = genre.build(model, puzzle);
    const facts = statableFacts(puzzle, picture);
    const supposer = new Supposer(model, picture);
    const everything = model.boolean();
    for (const premise of model.premises.keys()) model.implies(everything, premise);
    const isUnfinished = (): boolean => facts.some(({ literal }) => supposer.isOpen(literal));

    let reached: keyof typeof LONGEST = "easy";
    for (let isSound = engine.assume(everything); isSound && isUnfinished(); ) {
      const refuted = supposer.refutations(LONGEST[reached]);
      const longest = refuted.reduce((most, { length }) => Math.max(most, length), 0);
      if (longest > LONGEST[reached]) reached = longest > LONGEST.medium ? "hard" : "medium";
      if (refuted.length === 0 || DIFFICULTIES.indexOf(reached) > DIFFICULTIES.indexOf(ceiling)) break;
      isSound = refuted.every(({ literal }) => engine.assume(not(literal)));
    }
    budget.effort?.addSuppositions(supposer.tried);

    const moments = makeGrid(puzzle, () => 0);
    for (const { fact, literal } of facts) {
      const moment = supposer.isOpen(literal)
        ? Infinity
        : engine.momentOf(model.knows(literal) ? literal : not(literal));
      for (const cell of cellsOfFact(puzzle, fact)) moments[cell] = Math.max(moments[cell], moment);
    }
    const shares = new Map(
      moments.toSorted((one, other) => one - other || 0).map((moment, rank) => [moment, (rank + 1) / moments.length]),
    );
    return {
      difficulty: isUnfinished() ? "expert" : reached,
      settledAt: moments.map((moment) => shares.get(moment) ?? 1),
    };
  });
}
