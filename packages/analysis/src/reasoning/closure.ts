import type { Genre, Puzzle } from "@gp/genre";
import type { Cell } from "@gp/grid";
import { FOR_HINTS, type Literal, not, TECHNIQUES } from "@gp/solver";
import { type Budget, withBudget } from "../budget.js";
import { Knowledge } from "./knowledge.js";
import { isOpen, under } from "./probing.js";
import { Refuter } from "./refutations.js";
import { Stage, techniqueOf, type Unit } from "./stage.js";
import { MOST_COST, techniqueOfChain } from "./techniques.js";

/** How many instances a supposition may run into, and cost no more than this. */
function mostUnitsAt(ceiling: number): number {
  if (ceiling >= techniqueOfChain(Infinity).cost) return Infinity;
  let links = 1;
  while (techniqueOfChain(links + 1).cost <= ceiling) links++;
  // An instance may act twice in a chain, which makes it longer than its instances are many.
  return links > 3 ? links - 1 : links;
}

/**
 * For each of some rising costs, the cells that the techniques up to it leave open. It takes all their steps at once and
 * words none, so it is far quicker than a walk, and it may differ from one now and then: the walk has the last word.
 */
export function leftOpen<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  budget: Budget,
  ceilings: readonly number[],
): Cell[][] {
  return withBudget({ ...budget, ...FOR_HINTS }, (model) => {
    const stage = new Stage(genre, puzzle, model);
    const knowledge = new Knowledge(stage, []);
    let open = stage.named;
    return ceilings.map((ceiling) => {
      for (let found: Literal[] = []; knowledge.isSound; ) {
        knowledge.add(found);
        open = open.filter((literal) => isOpen(knowledge.engine, literal));
        found = open.some((literal) => stage.isMark(literal)) ? shownWithin(knowledge, open, ceiling, budget) : [];
        if (found.length === 0) break;
      }
      return [...new Set(open.flatMap((literal) => (stage.isMark(literal) ? stage.cellsOf(literal) : [])))];
    });
  });
}

/** Some of the open literals that steps of at most this cost show to be true. */
function shownWithin(knowledge: Knowledge, open: readonly Literal[], ceiling: number, { work }: Budget): Literal[] {
  const { stage, engine } = knowledge;
  const units = stage.units.filter((unit) => techniqueOf(unit, knowledge).cost <= ceiling);
  const guards = units.flatMap((unit) => unit.guards);
  const direct = under(
    engine,
    guards,
    () => open.filter(knowledge.knows),
    () => [],
  );
  if (direct.length > 0) return direct;
  work?.addSuppositions(open.length);
  const mostUnits = mostUnitsAt(ceiling);
  const refuter = new Refuter(knowledge, units);
  if (mostUnits === Infinity) return refuter.failing(open).map(not);
  // An easy step sets aside only the cases that fail at a glance.
  const isWithin = (literal: Literal, met: readonly Unit[]): boolean =>
    met.length <= mostUnits &&
    (ceiling > MOST_COST.easy ||
      stage.isMark(not(literal)) ||
      met.every((unit) => techniqueOf(unit, knowledge).cost <= TECHNIQUES.oneRule.cost));
  return refuter.failures(open).flatMap(({ literal, units: met }) => (isWithin(literal, met) ? not(literal) : []));
}
