import { loadGenre } from "@gp/all";
import { expect, test } from "vitest";
import { LIGHT_PALETTE, renderBooklet } from "../src/index.js";

const genre = await loadGenre("masyu");
const puzzle = genre.parse(genre.definition.example);
const { solution } = genre.solve(puzzle);
const entry = (fields) => ({ genre, puzzle: { ...puzzle, ...fields }, solution });
const textOf = (html) => html.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");

test("the table adds up the points, and each puzzle has its rules and its key's instructions", () => {
  const html = renderBooklet([entry({ points: "1" }), entry({ points: "2.5" })], {
    title: "Round 1",
    solutions: false,
  });
  expect(textOf(html)).toContain("Round 1 Puzzle Points 1. Masyu 1 2. Masyu 2.5 Total 3.5 1. Masyu 1 point ");
  for (const sentence of [...Object.values(genre.rules), genre.definition.key.instructions(puzzle)]) {
    expect(textOf(html).split(sentence)).toHaveLength(3);
  }
});

test("a total that leaves something out says so", () => {
  const html = renderBooklet([entry({ points: "10" }), entry({ points: "5 + bonus" })], { solutions: false });
  expect(textOf(html)).toContain("5 + bonus Total of the points that are plain numbers 10");
});

test("solutions and keys are in the file only when asked for", () => {
  const [shown, hidden] = [true, false].map((solutions) => renderBooklet([entry()], { solutions }));
  for (const secret of [genre.answer(puzzle, solution), LIGHT_PALETTE.solution]) {
    expect(shown).toContain(secret);
    expect(hidden).not.toContain(secret);
  }
});

test("a missing solution is reported in its place", () => {
  expect(textOf(renderBooklet([{ genre, puzzle }], { solutions: true }))).toContain("1. Masyu No solution was given.");
});

test("users' text stays text", () => {
  const typed = "</title><script>";
  const fields = { title: typed, author: typed, source: typed, points: typed };
  const html = renderBooklet([entry(fields)], { title: typed, solutions: true });
  expect(html).not.toContain("<script");
  expect(html).toContain("By &lt;/title&gt;&lt;script&gt;");
});
