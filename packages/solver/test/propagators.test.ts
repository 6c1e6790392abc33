import { connectedGroups, edgeBetween, edgeSlots, edges, edgesAround, times } from "@gp/grid";
import { expect, test } from "vitest";
import {
  choices,
  FALSE,
  FOR_HINTS,
  loopVariables,
  Model,
  requireAllDifferent,
  requireConnected,
  requirePattern,
  requireSingleLoop,
  shading,
} from "../src/index.js";
import { agreesWithBruteForce } from "./brute-force.js";

const countOf = (model, literals) => {
  let count = 0;
  model.engine.enumerate(literals, () => ++count > 0);
  return count;
};

test("connected shading", () => {
  agreesWithBruteForce(60, (model, random) => {
    const size = { rows: 1 + random.below(3), columns: 2 + random.below(3) };
    const literals = shading(model, size);
    return {
      literals,
      constrain: () => requireConnected(model, size, literals),
      accepts: (shaded, inForce) => !inForce || connectedGroups(size, (cell) => shaded[cell]).length <= 1,
    };
  });
});

test("connection along joins", () => {
  const size = { rows: 2, columns: 3 };
  agreesWithBruteForce(16, (model) => {
    const present = shading(model, size);
    const joins = times(edgeSlots(size), (edge) => (edges(size).includes(edge) ? model.boolean() : FALSE));
    const isJoined = (values) => (one, other) => values[6 + edges(size).indexOf(edgeBetween(size, one, other))];
    return {
      literals: [...present, ...edges(size).map((edge) => joins[edge])],
      constrain: () => requireConnected(model, size, present, joins),
      accepts: (values, inForce) =>
        !inForce || connectedGroups(size, (cell) => values[cell], isJoined(values)).length <= 1,
    };
  });
});

test("a single loop", () => {
  agreesWithBruteForce(24, (model, random) => {
    const size = random.pick([
      { rows: 2, columns: 5 },
      { rows: 5, columns: 2 },
      { rows: 3, columns: 3 },
    ]);
    const loop = loopVariables(model, size);
    return {
      literals: edges(size).map((edge) => loop.joins[edge]),
      constrain: () => requireSingleLoop(model, loop),
      accepts(values, inForce) {
        const isDrawn = (edge) => values[edges(size).indexOf(edge)];
        const degrees = edgesAround(size).map((around) => around.filter(isDrawn).length);
        if (degrees.some((degree) => degree !== 0 && degree !== 2)) return false;
        const joined = (one, other) => isDrawn(edgeBetween(size, one, other));
        return !inForce || connectedGroups(size, (cell) => degrees[cell] === 2, joined).length === 1;
      },
    };
  });
});

test("counts the 9,349 loops and the 11,506 connected shadings that are known for small grids", () => {
  const model = new Model();
  const loop = loopVariables(model, { rows: 5, columns: 5 });
  requireSingleLoop(model, loop);
  expect(countOf(model, loop.joins)).toBe(9349);

  const other = new Model();
  const shaded = shading(other, { rows: 4, columns: 4 });
  requireConnected(other, { rows: 4, columns: 4 }, shaded);
  other.requireAny(shaded);
  expect(countOf(other, shaded)).toBe(11_506);
});

test("a table of patterns", () => {
  agreesWithBruteForce(200, (model, random) => {
    const literals = model.booleans(6);
    const patterns = times(random.below(12), () => random.below(64));
    return {
      literals,
      constrain: () => requirePattern(model, literals, patterns),
      accepts: (values, inForce) =>
        !inForce || patterns.includes(values.reduce((bits, value, index) => bits | (value << index), 0)),
    };
  });
});

test("a frozen table, in rows that repeat a literal or hold a constant", () => {
  agreesWithBruteForce(400, (model, random) => {
    const literals = model.booleans(9);
    const width = 1 + random.below(8);
    const patterns = Object.freeze(times(random.below(2 ** width), () => random.below(2 ** width)));
    const rows = times(4, () => times(width, () => ({ index: random.below(10), negation: random.below(2) })));
    const spelt = (row, values) =>
      row.reduce((bits, { index, negation }, column) => bits | ((values[index] ^ negation) << column), 0);
    const literalOf = ({ index, negation }) => (literals[index] ?? FALSE) ^ negation;
    return {
      literals,
      constrain() {
        for (const row of rows) requirePattern(model, row.map(literalOf), patterns);
      },
      accepts: (values, inForce) => !inForce || rows.every((row) => patterns.includes(spelt(row, values))),
    };
  });
});

test("gates", () => {
  agreesWithBruteForce(100, (model) => {
    const [a, b, c, d] = model.booleans(4);
    return {
      literals: [a, b, c, d],
      constrain: () => model.same(model.xor(a, model.and([b, c])), model.or([c, d])),
      accepts: ([a, b, c, d], inForce) => !inForce || (a !== (b && c)) === (c || d),
    };
  });
});

test.each([
  [3, 3, 6],
  [3, 4, 24],
  [4, 3, 0],
])("%i different choices among %i values", (columns, values, count) => {
  const model = new Model();
  const row = choices(model, { rows: 1, columns }, times(values, String));
  requireAllDifferent(model, row);
  expect(
    countOf(
      model,
      row.flatMap(({ literals }) => literals),
    ),
  ).toBe(count);
});

test("a kept premise binds only while it is assumed", () => {
  const model = new Model(FOR_HINTS);
  const lamp = model.boolean();
  model.rule("on", () => model.clue("grid", 3, () => model.require(lamp)));
  model.rule("off", () => model.forbid(lamp));
  model.rule("idle", () => model.require(model.boolean()));
  expect(model.engine.solve()).toBe(true);
  expect(model.engine.solve([...model.premises.keys()])).toBe(false);
  expect(model.engine.core.map((literal) => model.premises.get(literal).name ?? "clue").sort()).toEqual([
    "clue",
    "off",
    "on",
  ]);
});
