import type { Draft, Genre, Puzzle } from "@gp/genre";
import { type Literal, not } from "@gp/solver";
import { type Budget, withBudget } from "../budget.js";
import { type Fact, holdsIn, statableFacts } from "../facts.js";
import { checkTime, inTime } from "../time.js";

const CONFLICTS_FOR_DOUBTS = 1500;

/** The marks of a draft's solution that some other solution lacks. `undefined` if they are more than `most`, or hard to find. */
export function doubtsIn<P extends Puzzle, S>(
  genre: Genre<P, S>,
  { puzzle, solution }: Draft<P, S>,
  most: number,
  budget: Budget,
): Fact[] | undefined {
  const marks = genre.definition.solution.toMarks(solution, puzzle);
  const found = inTime(() =>
    withBudget({ ...budget, conflictLimit: CONFLICTS_FOR_DOUBTS }, (model) => {
      const { engine } = model;
      const { picture } = genre.build(model, puzzle);
      const doubts: Fact[] = [];
      let unshaken = statableFacts(puzzle, picture).filter(({ fact }) => holdsIn(marks, fact));
      while (doubts.length <= most) {
        unshaken = unshaken.filter(({ literal }) => !model.knows(literal));
        model.requireAny(unshaken.map(({ literal }) => not(literal)));
        // The further a rival strays, the fewer are needed.
        for (const { literal } of unshaken) model.tryFirst(not(literal));
        if (!engine.solve()) return doubts;
        unshaken = unshaken.filter(({ fact, literal }) => engine.holds(literal) || !doubts.push(fact));
      }
      return undefined;
    }),
  );
  checkTime(budget.deadline);
  return found;
}

/**
 * The marks of a draft's solution that neither propagation nor a supposition settles. They include all that are in doubt,
 * and are far quicker to find where a puzzle is wide open.
 */
export function unsettledIn<P extends Puzzle, S>(
  genre: Genre<P, S>,
  { puzzle, solution }: Draft<P, S>,
  budget: Budget,
): Fact[] {
  const marks = genre.definition.solution.toMarks(solution, puzzle);
  return withBudget(budget, (model) => {
    const { engine } = model;
    const { picture } = genre.build(model, puzzle);
    model.settle();
    let open = statableFacts(puzzle, picture).filter(
      ({ fact, literal }) => !engine.knows(literal) && holdsIn(marks, fact),
    );
    for (let before = Infinity; open.length < before; ) {
      before = open.length;
      budget.work?.addSuppositions(before);
      // What a supposition that does not fail leads to cannot fail either.
      const safe = new Set<Literal>();
      for (const { literal } of open) {
        if (engine.knows(literal) || safe.has(not(literal))) continue;
        const { moment } = engine;
        if (!engine.attempt(not(literal))) engine.attempt(literal);
        else {
          for (const each of engine.knownSince(moment)) safe.add(each);
          engine.retract();
        }
      }
      open = open.filter(({ literal }) => !engine.knows(literal));
    }
    return open.map(({ fact }) => fact);
  });
}
