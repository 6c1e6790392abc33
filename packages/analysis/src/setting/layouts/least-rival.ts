import type { Draft, Genre, Puzzle } from "@gp/genre";
import type { Cell } from "@gp/grid";
import { not } from "@gp/solver";
import { type Budget, withBudget } from "../../budget.js";
import { cellsOfFacts, holdsIn, type StatedFact, statableFacts } from "../../facts.js";

/** Where some other solution differs from the draft's, such that none differs in only a part of that. Empty if it is unique. */
export function leastDoubts<P extends Puzzle, S>(
  genre: Genre<P, S>,
  { puzzle, solution }: Draft<P, S>,
  budget: Budget,
): Cell[] {
  const marks = genre.definition.solution.toMarks(solution, puzzle);
  return withBudget(budget, (model) => {
    const { engine } = model;
    const { picture } = genre.build(model, puzzle);
    let open = statableFacts(puzzle, picture).filter(({ fact }) => holdsIn(marks, fact));
    let doubts: StatedFact[] = [];
    model.requireAny(open.map(({ literal }) => not(literal)));
    for (const { literal } of open) model.tryFirst(literal, 1);
    while (engine.solve()) {
      doubts = open.filter(({ literal }) => !engine.holds(literal));
      for (const { literal } of open.filter((each) => !doubts.includes(each))) model.require(literal);
      open = doubts;
      model.requireAny(open.map(({ literal }) => literal));
    }
    return cellsOfFacts(
      puzzle,
      doubts.map(({ fact }) => fact),
    );
  });
}
