import { seededRandom, times } from "@gp/grid";
import { expect } from "vitest";
import { Model, not } from "../src/index.js";

/**
 * Checks a constraint against a plain test of it, on seeded instances with random clauses thrown in.
 * `setUp(model, random)` returns `{ literals, constrain, accepts }`; `accepts` gets one boolean for each literal.
 * Every other instance puts the constraint under a guard: `accepts` is also told whether it is in force.
 */
export function agreesWithBruteForce(instances, setUp, options = {}) {
  let solutionsSeen = 0;
  for (let seed = 0; seed < instances; seed++) {
    const random = seededRandom(seed);
    const model = new Model({ ...options, seed });
    const { literals, constrain, accepts } = setUp(model, random);
    const guarded = seed % 2 === 1;
    const all = guarded ? [...literals, model.boolean()] : literals;
    const clauses = times(random.below(6), () =>
      times(1 + random.below(3), () => ({ index: random.below(all.length), value: random.chance(0.5) })),
    );
    const addClause = (clause) =>
      model.requireAny(clause.map(({ index, value }) => (value ? all[index] : not(all[index]))));
    clauses.slice(0, 2).forEach(addClause);
    if (guarded) model.when(all.at(-1), constrain);
    else constrain();
    clauses.slice(2).forEach(addClause);

    const expected = [];
    for (let bits = 0; bits < 2 ** all.length; bits++) {
      const values = all.map((_, index) => Boolean((bits >> index) & 1));
      if (!clauses.every((clause) => clause.some(({ index, value }) => values[index] === value))) continue;
      if (accepts(values.slice(0, literals.length), !guarded || values.at(-1))) expected.push(bits);
    }
    const found = [];
    const read = () => all.reduce((bits, literal, index) => bits | (model.engine.holds(literal) << index), 0);
    model.engine.enumerate(all, () => found.push(read()) > 0);
    expect(found.sort((one, other) => one - other).join(), `seed ${seed}`).toBe(expected.join());
    solutionsSeen += found.length;
  }
  expect(solutionsSeen).toBeGreaterThan(0);
}
