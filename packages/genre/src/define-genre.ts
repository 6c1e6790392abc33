import { literalsOf, type Model, OutOfTime, withModel } from "@gp/solver";
import type { GenreRules } from "./contract.js";
import { type RulesVariant, variantRules } from "./define-rules.js";
import type { Generator, Genre, Solving, Variables } from "./genre.js";
import type { Puzzle } from "./puzzle.js";
import { readPicture } from "./read-picture.js";

/** Gives a genre's rules a solver. */
export function defineGenre<P extends Puzzle, S, V extends Variables>(
  rules: GenreRules<P, S>,
  solving: Solving<P, S, V>,
): Genre<P, S, V> {
  // It does not check the puzzle, as a generator may sample a layout that is not finished.
  const build = (model: Model, puzzle: P): V => model.within(rules, () => solving.build(model, puzzle));

  function solutionIn(model: Model, { picture }: V, puzzle: P): S {
    const marks = readPicture(puzzle, picture, (literal) => model.engine.holds(literal));
    const solution = rules.definition.solution.fromMarks(marks, puzzle);
    const [violation] = rules.validate(puzzle, solution);
    if (violation)
      throw disagreement(rules, `allows a solution that breaks the rule "${violation.rule}": ${violation.message}`);
    return solution;
  }

  const enumerate: Genre<P, S, V>["enumerate"] = (puzzle, visit, { timeoutMs = Infinity, seed } = {}) => {
    rules.check(puzzle);
    try {
      return withModel({ deadline: Date.now() + timeoutMs, seed }, (model) => {
        const variables = build(model, puzzle);
        const exhausted = model.engine.enumerate(literalsOf(variables.picture), () =>
          visit(solutionIn(model, variables, puzzle)),
        );
        return exhausted ? "exhausted" : "stopped";
      });
    } catch (error) {
      if (error instanceof OutOfTime) return "timeout";
      throw error;
    }
  };

  return {
    ...rules,
    build,
    generator: solving.generator,
    enumerate,
    solve(puzzle, options) {
      const found: S[] = [];
      const end = enumerate(puzzle, (solution) => found.push(solution) < 2, options);
      const [solution, other] = found;
      if (end === "timeout") return found.length === 0 ? { status: "timeout" } : { status: "timeout", solution };
      if (found.length < 2) return found.length === 0 ? { status: "none" } : { status: "unique", solution };
      if (JSON.stringify(solution) === JSON.stringify(other))
        throw disagreement(rules, "has two pictures for one solution");
      return { status: "multiple", solution, other };
    },
    count(puzzle, { limit = Infinity, ...options } = {}) {
      let count = 0;
      // One past the limit is sought, so that a count of just the limit can be exact.
      const end = enumerate(puzzle, () => ++count <= limit, options);
      return { count: Math.min(count, limit), exact: end === "exhausted", timedOut: end === "timeout" };
    },
  };
}

/** A fault in a genre's own code. It is thrown, as no verdict is better than a wrong one. */
const disagreement = ({ id }: { id: string }, fault: string): Error => new Error(`the model of ${id} ${fault}`);

export interface Variant<P extends Puzzle, S, V extends Variables> extends RulesVariant<P, S> {
  /** Adds the new rules to the model of the base. */
  constrain(model: Model, variables: V, puzzle: P): void;
  /** That of the base, unless given. */
  readonly generator?: Generator<P, S, V>;
}

/** A genre with more rules added. */
export function variant<P extends Puzzle, S, V extends Variables>(
  base: Genre<P, S, V>,
  added: Variant<P, S, V>,
): Genre<P, S, V> {
  const names = Object.keys(added.rules);
  return defineGenre(variantRules(base, added), {
    build(model, puzzle) {
      const variables = base.build(model, puzzle);
      const constrain = (): void => added.constrain(model, variables, puzzle);
      // With several new rules, only the variant can say which constraint is whose.
      if (names.length === 1) model.rule(names[0], constrain);
      else constrain();
      return variables;
    },
    generator: added.generator ?? base.generator,
  });
}
