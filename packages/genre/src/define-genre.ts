import { literalsOf, type Model, OutOfTime, withModel } from "@gp/solver";
import type { GenreRules } from "./contract.js";
import type { Genre, Solving, Variables } from "./genre.js";
import type { Puzzle } from "./puzzle.js";
import { readPicture } from "./read-picture.js";
import { samplingGenerator } from "./sampling.js";

/** Gives a genre's rules a solver. */
export function defineGenre<P extends Puzzle, S, V extends Variables>(
  rules: GenreRules<P, S>,
  solving: Solving<P, S, V>,
): Genre<P, S, V> {
  // It does not check the puzzle, as a generator may sample a layout that is not finished.
  const build = (model: Model, puzzle: P): V =>
    model.within(rules, () => {
      const variables = solving.build(model, puzzle);
      model.shortcut(() => solving.tune?.(model, variables, puzzle));
      model.pattern(() => solving.teach?.(model, variables, puzzle));
      return variables;
    });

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
    generator: solving.generator ?? samplingGenerator(rules),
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
