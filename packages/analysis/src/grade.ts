import type { Genre, Puzzle } from "@gp/genre";
import { type Grid, makeGrid } from "@gp/grid";
import { type Literal, type Model, not, withModel } from "@gp/solver";
import { cellsOfFact, statableFacts } from "./facts.js";
import { deadlineOf, inTime, type TimeLimit } from "./time.js";

export const DIFFICULTIES = ["easy", "medium", "hard", "expert"] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Grade {
  readonly difficulty: Difficulty;
  /** How often direct deduction ran dry, and every one-step supposition had to be tried. */
  readonly rounds: number;
  /** For each cell, the share of the walk that is done when it is settled: 1 for the last, or for one that needs a search. */
  readonly settledAt: Grid<number>;
}

/** The most rounds of suppositions in each grade. An expert puzzle is one that they do not finish. */
const MOST_ROUNDS: Record<Difficulty, number> = { easy: 0, medium: 2, hard: Infinity, expert: Infinity };

/** How deep the reasoning goes that a puzzle with one solution needs. `undefined` if time ran out. */
export const grade = <P extends Puzzle, S>(genre: Genre<P, S>, puzzle: P, limit: TimeLimit = {}): Grade | undefined =>
  inTime(() => gradeBy(genre, puzzle, deadlineOf(limit)));

/** As `grade`, but it throws at the deadline, and calls the puzzle `expert` as soon as it is harder than `ceiling`. */
export function gradeBy<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  deadline: number,
  ceiling: Difficulty = "expert",
): Grade {
  // The model of the hints, so that the grade is that of their walk.
  return withModel({ deadline, keepPremises: true }, (model) => {
    const { engine } = model;
    const facts = statableFacts(puzzle, genre.build(model, puzzle).picture);
    const everything = model.boolean();
    for (const premise of model.premises.keys()) model.implies(everything, premise);
    const isOpen = (literal: Literal): boolean => !model.knows(literal) && !model.rulesOut(literal);
    let open = engine.assume(everything) ? facts.map(({ literal }) => literal).filter(isOpen) : [];
    let rounds = 0;
    while (open.length > 0 && rounds < MOST_ROUNDS[ceiling]) {
      const refuted = open.filter((literal) => isRefuted(model, literal));
      if (refuted.length === 0 || !refuted.every((literal) => engine.assume(not(literal)))) break;
      open = open.filter(isOpen);
      rounds++;
    }

    const moments = makeGrid(puzzle, () => 0);
    for (const { fact, literal } of facts) {
      const moment = isOpen(literal) ? Infinity : engine.momentOf(model.knows(literal) ? literal : not(literal));
      for (const cell of cellsOfFact(puzzle, fact)) moments[cell] = Math.max(moments[cell], moment);
    }
    const shares = new Map(
      moments.toSorted((one, other) => one - other || 0).map((moment, rank) => [moment, (rank + 1) / moments.length]),
    );
    const difficulty =
      open.length > 0 ? "expert" : (DIFFICULTIES.find((each) => rounds <= MOST_ROUNDS[each]) ?? "hard");
    return { difficulty, rounds, settledAt: moments.map((moment) => shares.get(moment) ?? 1) };
  });
}

/** Whether supposing a literal leads straight to a conflict. If so, the engine's `core` says with what. */
export function isRefuted({ engine }: Model, literal: Literal): boolean {
  if (!engine.assume(literal)) return true;
  engine.retract();
  return false;
}
