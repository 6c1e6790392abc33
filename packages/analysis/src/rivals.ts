import { type Genre, type Puzzle, readPicture, type Variables } from "@gp/genre";
import type { Cell } from "@gp/grid";
import { type Model, not, type Picture } from "@gp/solver";
import { type Budget, withBudget } from "./budget.js";
import { factsOf, isWithin, literalsFor } from "./facts.js";

const NEAR_RADIUS = 4;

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

/**
 * A solution other than the known one. The search starts from that, since a rival is mostly a small change. If one
 * differs from it only near one of the `centres`, it finds such a one.
 */
export function findRival<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  known: S,
  budget: Budget,
  centres: readonly Cell[] = [],
): S | undefined {
  return findSolution(genre, puzzle, budget, (model, { picture }) => {
    const facts = factsOf(genre.definition.solution.toMarks(known, puzzle));
    const literals = literalsFor(picture, facts);
    for (const literal of literals) model.tryFirst(literal);
    model.requireAny(literals.map(not));
    for (const centre of centres) {
      const far = literalsFor(
        picture,
        facts.filter((fact) => !isWithin(puzzle, fact, centre, NEAR_RADIUS)),
      );
      if (!model.engine.solve(far)) continue;
      for (const literal of far) model.require(literal);
      break;
    }
  });
}
