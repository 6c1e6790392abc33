import { times } from "@gp/grid";
import { expect, test } from "vitest";
import {
  choice,
  Model,
  REJECT,
  requireAccepted,
  requireAcceptedIfSmall,
  requireTotal,
  requireTuple,
} from "../src/index.js";
import { agreesWithBruteForce } from "./brute-force.js";

/** The index of the value that each choice takes, or nothing if some choice does not take exactly one. */
function optionsOf(line, values) {
  const rest = [...values];
  const taken = line.map(({ literals }) => rest.splice(0, literals.length));
  return taken.every((each) => each.filter(Boolean).length === 1) ? taken.map((each) => each.indexOf(true)) : undefined;
}

test("an automaton", () => {
  agreesWithBruteForce(80, (model, random) => {
    const line = times(1 + random.below(4), () => choice(model, ["a", "b", "c"].slice(random.below(2))));
    const moves = times(4, () => times(3, () => times(3, () => random.below(4) - 1)));
    const next = (state, option, position) => (state === REJECT ? REJECT : moves[position][state][option]);
    return {
      literals: line.flatMap(({ literals }) => literals),
      constrain: () => requireAccepted(model, line, { start: 0, next }, 100),
      accepts(values, inForce) {
        const options = optionsOf(line, values);
        return options && (!inForce || options.reduce(next, 0) !== REJECT);
      },
    };
  });
});

test.each([
  [requireAccepted, 12],
  [requireAcceptedIfSmall, 27],
])("over its budget, %o leaves %i ways", (require, ways) => {
  const model = new Model();
  const line = times(3, () => choice(model, [0, 1, 2]));
  const next = (state, option) => (option === state ? REJECT : option);
  expect(require(model, line, { start: 3, next }, 5)).toBe(false);
  let found = 0;
  model.engine.enumerate(
    line.flatMap(({ literals }) => literals),
    () => ++found > 0,
  );
  expect(found).toBe(ways);
});

test.each([
  ["small numbers", [-2, 0, 1, 2, 4, 6]],
  ["numbers with too many partial sums to track", [0, 1, 3_000_000, 3_000_001, 6_000_001, 9_000_002]],
])("a total of %s", (_, numbers) => {
  agreesWithBruteForce(60, (model, random) => {
    const terms = times(1 + random.below(3), () => choice(model, random.shuffled(numbers).slice(3)));
    const total = terms.reduce((sum, { values }) => sum + random.pick(values), Number(random.chance(0.2)));
    return {
      literals: terms.flatMap(({ literals }) => literals),
      constrain: () => requireTotal(model, terms, total),
      accepts(values, inForce) {
        const sum = optionsOf(terms, values)?.reduce((sum, option, index) => sum + terms[index].values[option], 0);
        return sum !== undefined && (!inForce || sum === total);
      },
    };
  });
});

test("a list of tuples", () => {
  agreesWithBruteForce(80, (model, random) => {
    const line = times(1 + random.below(3), () => choice(model, ["a", "b", "c"].slice(random.below(2))));
    const tuples = times(random.below(9), () => line.map(({ values }) => random.below(values.length)));
    return {
      literals: line.flatMap(({ literals }) => literals),
      constrain: () => requireTuple(model, line, tuples),
      accepts(values, inForce) {
        const options = optionsOf(line, values);
        return options && (!inForce || tuples.some((tuple) => tuple.join() === options.join()));
      },
    };
  });
});

test("a line of very many values is given up, not unrolled for ever", () => {
  const model = new Model();
  const line = times(3, () =>
    choice(
      model,
      times(40_000, (value) => value),
    ),
  );
  expect(requireAcceptedIfSmall(model, line, { start: 0, next: (sum, option) => sum + option }, 200_000)).toBe(false);
});
