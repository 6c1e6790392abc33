import { loadGenre } from "@gp/all";
import { expect, test } from "vitest";
import { generate, grade, hint, techniquesIn } from "../src/index.js";

const square = (side) => ({ rows: side, columns: side });
const namesIn = async (id) => techniquesIn(await loadGenre(id)).map(({ name }) => name);

test.each([
  ["tapa", "two together", 7],
  ["tapa", "Short-Supposition", 7],
  ["masyu", "three white circles in a row", 7],
  ["cave", "whole board", 10],
  ["no-set-in-a-row", "supposition with cases", 7],
  ["fillomino", "one way out", 6],
  ["easy-as-abc", "one rule", 5],
])("a %s for training %s needs it, and nothing harder", async (id, technique, side) => {
  const genre = await loadGenre(id);
  const { puzzle, alsoUses } = generate(genre, { size: square(side), technique });
  const { steps } = hint(genre, puzzle, { all: true });
  const { name, cost } = techniquesIn(genre).find((each) => each.name === technique.toLowerCase().replace("-", " "));
  expect(steps.map((step) => step.technique)).toContain(name);
  expect(Math.max(...steps.map((step) => step.cost))).toBeLessThanOrEqual(cost);
  expect(alsoUses).toBeUndefined();
});

test("a technique too plain to solve a puzzle comes with easy ones, which are named", async () => {
  const lits = await loadGenre("lits");
  const { puzzle, difficulty, alsoUses } = generate(lits, { size: square(6), technique: "at a glance" });
  const [plainest, ...others] = grade(lits, puzzle).techniques.map(({ name }) => name);
  expect([difficulty, plainest]).toEqual(["easy", "at a glance"]);
  expect(alsoUses).toEqual(others);
});

test("a puzzle is not filled in to make it plain", async () => {
  const genre = await loadGenre("arithmetic-square");
  const { puzzle } = generate(genre, { technique: "at a glance" });
  expect(genre.clues(puzzle).filter(({ field }) => field === "grid").length).toBeLessThanOrEqual(4);
});

test("a pattern that only sets candidates aside names its step, at the cost of cases", async () => {
  const abc = await loadGenre("easy-as-abc");
  const { puzzle } = generate(abc, { size: square(5), technique: "room behind" });
  const step = hint(abc, puzzle, { all: true }).steps.find(({ technique }) => technique === "room behind");
  expect(step.cost).toBe(3);
  expect(step.sentence).toMatch(/needs room for \d others? behind it/);
});

test("a genre lists the techniques that arise only part of the way through a solve", async () => {
  expect(await namesIn("fillomino")).toEqual(expect.arrayContaining(["pocket", "room to grow"]));
  expect(await namesIn("coins")).toContain("missing total");
});

test("cases are listed only where there are some to go through", async () => {
  expect(await namesIn("easy-as-abc")).toContain("cases");
  expect(await namesIn("hashi")).not.toContain("cases");
});

test("an unknown technique is refused with those that there are", async () => {
  const { reason } = generate(await loadGenre("tapa"), { technique: "x-wing" });
  expect(reason).toMatch(/no technique "x-wing".*"two together"/);
});
