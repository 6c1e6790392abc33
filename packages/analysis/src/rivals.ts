import { type Genre, type Puzzle, readPicture, type Variables } from "@gp/genre";
import { type Model, not, type Picture } from "@gp/solver";
import { type Budget, withBudget } from "./budget.js";
import { factsOf, literalsFor } from "./facts.js";

/** The solution that a model's engine has just found. */
export function solutionFound<P extends Puzzle, S>(genre: Genre<P, S>, puzzle: P, model: Model, picture: Picture): S {
  return genre.definition.solution.fromMarks(
    readPicture(puzzle, picture, (literal) => model.engine.holds(literal)),
    puzzle,
  );
}

/** Some solution, which also meets whatever `demand` adds to the model. */
export function findSolution<P extends Puzzle, S, V extends Variables>(
  genre: Genre<P, S, V>,
  puzzle: P,
  budget: Budget,
  demand?: (model: Model, variables: V) => void,
): S | undefined {
  return withBudget(budget, (model) => {
    const variables = genre.build(model, puzzle);
    demand?.(model, variables);
    return model.engine.solve() ? solutionFound(genre, puzzle, model, variables.picture) : undefined;
  });
}

/** A solution other than the known one. The search starts from that, since a rival is mostly a small change. */
export function findRival<P extends Puzzle, S>(genre: Genre<P, S>, puzzle: P, known: S, budget: Budget): S | undefined {
  return findSolution(genre, puzzle, budget, (model, { picture }) => {
    const literals = literalsFor(picture, factsOf(genre.definition.solution.toMarks(known, puzzle)));
    for (const literal of literals) model.tryFirst(literal);
    model.requireAny(literals.map(not));
  });
}
