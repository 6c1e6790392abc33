import { seededRandom } from "@gp/grid";
import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { magnets } from "../src/index.js";

const LAYOUTS = ["a a b\nc c b", "a b c\na b c", "a a .\n. b b", "a b b\na c c", "a a b b c c", "a . b\na . b"];

testGenre(magnets, {
  tiny: (random) => magnets.parse(random.pick(LAYOUTS)),
  candidates: (puzzle) => allGrids(puzzle, ["+", "-", "."]),
  broken: {
    plate: "regions: a a\nsolution: + .",
    "like-poles": "regions: a a\nsolution: + +",
    count: "regions: a a\nleft-minus: 0\nsolution: + -",
    given: "regions: a a\ngrid: x .\nsolution: + -",
  },
});

test.each([
  ["a plate is empty, or a magnet either way round", "regions: a a", 3],
  ["a cell in no plate stays empty", "regions: a a .\ngrid: . . +", 0],
  ["a dash is a sign, not an empty cell", "regions: a a\ngrid: − _", 1],
  ["a given sign is counted", "regions: a a\ngrid: + .\nleft-plus: 1", 1],
  ["a count beyond the line cannot work", "regions: a a\nleft-plus: 999999", 0],
])("%s", (_, text, count) => {
  expect(magnets.count(magnets.parse(text)).count).toBe(count);
});

test.each([
  ["regions:\na a b\nc c .", "r1c3 has 1 cell", 2, 5],
  ["regions:\na a b\nc c b\nc . .", "r2c1 has 3 cells", 3, 1],
])("a plate that is no domino is an error with its place: %j", (text, fault, line, column) => {
  expect(() => magnets.parse(text)).toThrow(
    expect.objectContaining({ message: expect.stringContaining(fault), line, column }),
  );
});

test("a wrong count is told with its line", () => {
  const { puzzle, solution } = magnets.read("regions: a a\ntop-plus: . 1\nsolution: + -");
  expect(magnets.validate(puzzle, solution)).toEqual([
    { rule: "count", message: "Column 2 has 0 + signs, not 1.", cells: [1] },
  ]);
});

test.each([
  ["pnx, npx", true],
  ["+−x, -+X", true],
  ["+NX, NPX", false],
  ["PNX, -+X", false],
  ["-+X, +-X", false],
  ["ABX, BAX", false],
])("the typed key %s is %s", (typed, isRight) => {
  const { puzzle, solution } = magnets.read("regions:\na a c\nb b c\nsolution:\n+ - .\n- + .");
  expect(magnets.checkAnswer(puzzle, solution, typed)).toBe(isRight);
});

test("reasoning by plates and bands keeps exactly the solutions that the validator accepts", () => {
  const layout = magnets.parse("a b b c\na d . c\ne d f f\ne g g .");
  const all = [];
  magnets.enumerate(layout, (solution) => all.push(solution) > 0);
  const random = seededRandom(1);
  for (let round = 0; round < 30; round++) {
    const full = magnets.withAllClues(layout, random.pick(all));
    const dropped = magnets.clues(full).filter(({ field }) => field === "grid" || random.chance(0.25));
    const puzzle = magnets.withoutClues(full, dropped);
    const accepted = all.filter((solution) => magnets.validate(puzzle, solution).length === 0);
    expect(magnets.count(puzzle).count, magnets.print(puzzle)).toBe(accepted.length);
  }
});
