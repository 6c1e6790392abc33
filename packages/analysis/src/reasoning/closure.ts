import type { Genre, Puzzle } from "@gp/genre";
import type { Cell } from "@gp/grid";
import { FOR_HINTS, type Literal, not, TECHNIQUES } from "@gp/solver";
import { type Budget, withBudget } from "../budget.js";
import { Knowledge } from "./knowledge.js";
import { isOpen, under } from "./probing.js";
import { Refuter } from "./refutations.js";
import { Stage, techniqueOf, type Unit } from "./stage.js";
import { type Difficulty, MOST_COST, SHORT_CHAIN } from "./techniques.js";

const MOST_UNITS: Readonly<Record<Difficulty, number>> = {
  easy: 1,
  medium: SHORT_CHAIN - 1,
  hard: Infinity,
  expert: Infinity,
};

/**
 * The cells that the techniques of a difficulty leave open. It takes all their steps at once and words none, so it is
 * far quicker than a walk, and it may differ from one now and then: the walk has the last word.
 */
export function leftOpen<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  budget: Budget,
  ceiling: Difficulty,
): Cell[] {
  return withBudget({ ...budget, ...FOR_HINTS }, (model) => {
    const stage = new Stage(genre, puzzle, model);
    const knowledge = new Knowledge(stage, []);
    const { engine } = knowledge;
    // An easy step sets aside only the cases that fail at a glance.
    const isWithin = (literal: Literal, met: readonly Unit[]): boolean =>
      met.length <= MOST_UNITS[ceiling] &&
      (ceiling !== "easy" ||
        stage.isMark(not(literal)) ||
        met.every((unit) => techniqueOf(unit, knowledge).cost <= TECHNIQUES.oneRule.cost));
    let open = stage.named;
    for (let found: Literal[] = []; knowledge.isSound; ) {
      knowledge.add(found);
      open = open.filter((literal) => isOpen(engine, literal));
      const units = stage.units.filter((unit) => techniqueOf(unit, knowledge).cost <= MOST_COST[ceiling]);
      const guards = units.flatMap((unit) => unit.guards);
      found = under(
        engine,
        guards,
        () => open.filter(knowledge.knows),
        () => [],
      );
      if (found.length > 0) continue;
      budget.work?.addSuppositions(open.length);
      const refuter = new Refuter(knowledge, units);
      found = refuter
        .failures(refuter.failing(open))
        .flatMap(({ literal, units: met }) => (isWithin(literal, met) ? not(literal) : []));
      if (found.length === 0) break;
    }
    return [...new Set(open.flatMap((literal) => (stage.isMark(literal) ? stage.cellsOf(literal) : [])))];
  });
}
