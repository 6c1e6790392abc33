import { cells, DIRECTIONS, runsOf, step, times, torus } from "@gp/grid";
import { expect, test } from "vitest";
import {
  choice,
  integer,
  integers,
  Model,
  not,
  recall,
  requireAllDifferent,
  requireDistinctTotal,
  requireEach,
  requireFirst,
  requireGroupSums,
  requireOrder,
  requireSight,
  requireSkyline,
  setsMaking,
} from "../src/index.js";
import { agreesWithBruteForce } from "./brute-force.js";

/** Some numbers with three values each, which need not be the same three or in order. */
function overNumbers(instances, setUp) {
  agreesWithBruteForce(instances, (model, random) => {
    const draw = () => random.shuffled([-1, 0, 1, 2, 3, 4]).slice(0, 3);
    const shared = random.chance(0.5) ? random.pick([[1, 2, 3], draw()]) : undefined;
    const terms = times(2 + random.below(2), () => choice(model, shared ?? draw()));
    const { constrain, accepts } = setUp(model, random, terms);
    return {
      literals: terms.flatMap(({ literals }) => literals),
      constrain,
      accepts(bits, inForce) {
        const taken = terms.map(({ values }, term) => values.filter((_, index) => bits[3 * term + index]));
        return taken.every(({ length }) => length === 1) && (!inForce || accepts(taken.flat()));
      },
    };
  });
}

const areDistinct = (numbers) => new Set(numbers).size === numbers.length;
const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

test("whole numbers take every value of their range, and an empty range is refused", () => {
  const model = new Model();
  expect(integer(model, -1, 2).values).toEqual([-1, 0, 1, 2]);
  expect(integers(model, { rows: 1, columns: 2 }, 3, 3).map(({ values }) => values)).toEqual([[3], [3]]);
  expect(() => integer(model, 2, 1)).toThrow("the lower first");
  expect(() => integer(model, 0, 1.5)).toThrow("whole numbers");
});

test("a cell that a supposition has left no value is recalled with those that the step cites", () => {
  const number = integer(new Model(), 1, 3);
  const view = { knows: () => true, uses: (literal) => literal === not(number.is(2)) };
  expect(recall(view, [number]).options).toEqual([[1, 3]]);
});

test("the order of two numbers", () => {
  overNumbers(120, (model, random, [one, other]) => {
    const relation = random.pick(["<", "<=", ">", ">="]);
    return {
      constrain: () => requireOrder(model, one, relation, other),
      accepts: ([first, second]) => relation.includes(first < second ? "<" : first > second ? ">" : "="),
    };
  });
});

test.each([undefined, "no-repeat"])("different numbers with a total, kept different by %s", (distinctBy) => {
  overNumbers(150, (model, random, terms) => {
    const total = random.below(8);
    return {
      constrain() {
        requireDistinctTotal(model, terms, total, { distinctBy });
        if (distinctBy) requireAllDifferent(model, terms);
      },
      accepts: (numbers) => areDistinct(numbers) && sumOf(numbers) === total,
    };
  });
});

test("different digits from one list, which are solved by their sets", () => {
  agreesWithBruteForce(80, (model, random) => {
    const digits = [1, 2, 3, 5];
    const terms = times(3, () => choice(model, digits));
    const total = 6 + random.below(5);
    return {
      literals: terms.flatMap(({ literals }) => literals),
      constrain: () => requireDistinctTotal(model, terms, total),
      accepts(bits, inForce) {
        const taken = terms.map((_, term) => digits.filter((_, index) => bits[4 * term + index]));
        const numbers = taken.flat();
        return (
          taken.every(({ length }) => length === 1) && (!inForce || (areDistinct(numbers) && sumOf(numbers) === total))
        );
      },
    };
  });
});

test("the first that is seen, past empty cells", () => {
  agreesWithBruteForce(60, (model, random) => {
    const values = [1, 2, "."];
    const line = times(1 + random.below(3), () => choice(model, values));
    return {
      literals: line.flatMap(({ literals }) => literals),
      constrain: () => requireFirst(model, line, 2),
      accepts(bits, inForce) {
        const taken = line.map((_, cell) => values.filter((_, index) => bits[3 * cell + index]));
        return (
          taken.every(({ length }) => length === 1) && (!inForce || taken.flat().find((each) => each !== ".") === 2)
        );
      },
    };
  });
});

test("the sums of a line's groups, whatever the order of its values", () => {
  agreesWithBruteForce(80, (model, random) => {
    const values = random.shuffled([1, 2, "."]);
    const line = times(3, () => choice(model, values));
    const sums = times(random.below(3), () => random.pick([1, 2, 3, "?"]));
    return {
      literals: line.flatMap(({ literals }) => literals),
      constrain() {
        requireGroupSums(model, line, sums, { place: { name: "the line", cells: [] }, distinctBy: "no-repeat" });
        requireEach(model, line, [1, 2], { max: 1 });
      },
      accepts(bits, inForce) {
        const taken = line.map((_, cell) => values.filter((_, index) => bits[3 * cell + index]));
        const groups = runsOf(taken.flat(), (value) => value !== ".");
        const fits =
          groups.length === sums.length && groups.every((group, index) => ["?", sumOf(group)].includes(sums[index]));
        return taken.every(({ length }) => length === 1) && (!inForce || (fits && areDistinct(groups.flat())));
      },
    };
  });
});

test("without the rule that keeps them different, numbers only have their total", () => {
  overNumbers(60, (model, random, terms) => {
    const total = random.below(8);
    return {
      constrain: () =>
        model.without(["no-repeat"], () => requireDistinctTotal(model, terms, total, { distinctBy: "no-repeat" })),
      accepts: (numbers) => sumOf(numbers) === total,
    };
  });
});

test("different numbers from too many values to list their sets", () => {
  const model = new Model();
  const terms = times(2, () => integer(model, 1, 30));
  requireDistinctTotal(model, terms, 56);
  let count = 0;
  model.engine.enumerate(terms[0].literals, () => ++count > 0);
  expect(count).toBe(4);
});

test.each([undefined, "no-repeat"])("the heights that are seen, kept different by %s", (distinctBy) => {
  overNumbers(200, (model, random, line) => {
    const count = random.below(5);
    return {
      constrain() {
        requireSkyline(model, line, count, { distinctBy });
        if (distinctBy) requireAllDifferent(model, line);
      },
      accepts: (heights) =>
        (!distinctBy || areDistinct(heights)) &&
        heights.filter((height, index) => heights.slice(0, index).every((each) => each < height)).length === count,
    };
  });
});

test.each([
  ["a square grid", { rows: 2, columns: 4 }],
  ["a torus", torus({ rows: 3, columns: 3 })],
])("the cells that are seen on %s", (_, board) => {
  agreesWithBruteForce(100, (model, random) => {
    const clear = model.booleans(cells(board).length);
    const [cell, count] = [random.below(clear.length), random.below(7)];
    return {
      literals: clear,
      constrain: () => requireSight(model, board, clear, cell, count),
      accepts(isClear, inForce) {
        const seen = new Set([cell]);
        for (const direction of DIRECTIONS) {
          let next = step(board, cell, direction);
          for (; next !== cell && isClear[next]; next = step(board, next, direction)) seen.add(next);
        }
        return !inForce || seen.size === count;
      },
    };
  });
});

test("the sets that make a total are those that the terms can share out", () => {
  const digits = times(9, (index) => index + 1);
  expect(setsMaking(17, [digits, digits], true)).toEqual([[8, 9]]);
  expect(setsMaking(4, [digits, digits], false)).toEqual([
    [1, 3],
    [2, 2],
  ]);
  expect(
    setsMaking(
      5,
      [
        [1, 4],
        [2, 3],
      ],
      true,
    ),
  ).toEqual([]);
  expect(
    setsMaking(
      25,
      times(5, () => digits),
      false,
    ),
  ).toBeUndefined();
});
