// The two promises. The command's and the web app's parts are in their own tests, and read the same folder.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { genreOfText, loadGenre } from "@gp/all";
import { explain, hint } from "@gp/analysis";
import { readJson, splitPuzzles } from "@gp/genre";
import { renderSvg } from "@gp/render";
import { describe, expect, test } from "vitest";
import { breaksOf } from "../src/compatibility.js";
import { filesIn, ROOT } from "../src/workspace.js";

const RELEASE = join(ROOT, "tools/release/1");
const read = (...path) => readFileSync(join(RELEASE, ...path), "utf8");
const linesOf = (name) => read(name).trim().split("\n");

test("the frozen files are as they were released", () => {
  const hash = createHash("sha256");
  for (const file of filesIn(RELEASE).sort()) hash.update(relative(RELEASE, file)).update(readFileSync(file));
  expect(hash.digest("hex")).toBe("80b6aa016d97f19233b4b4fc0b03b969755af93ffa1f52ec84887ac77e983a9b");
});

describe("the released exports", () => {
  const reports = Object.fromEntries(readdirSync(join(RELEASE, "api")).map((name) => [name, read("api", name)]));

  test("are all there, and accept what they did", () => expect(breaksOf(reports)).toEqual([]));

  test("would be missed", () => {
    const planted = {
      "grid.md": ["const cellCount:", "const cellTally:"],
      "engine.md": ["spend(work?: number)", "spend(work?: number | string)"],
      "render.md": ["function renderSvg(scene: Scene", "function renderSvg(scene: Scene | null"],
      "masyu.md": ["interface Masyu extends Puzzle {", "interface Masyu extends Puzzle { lost: 1;"],
    };
    const changed = Object.entries(planted).map(([name, change]) => [name, reports[name].replace(...change)]);
    const blamed = breaksOf({ ...reports, ...Object.fromEntries(changed) }).map((line) => line.split(".ts")[0]);
    expect(new Set(blamed)).toEqual(new Set(Object.keys(planted)));
  });
});

test.each(readdirSync(join(RELEASE, "programs")))("the released program %s works", async (name) => {
  const genre = Object.values(await import(join(RELEASE, "programs", name))).find((each) => each.solve);
  const { puzzle, solution, answer } = genre.read(read("puzzles", name.replace(".ts", ".gp")));
  expect(genre.solve(puzzle)).toEqual({ status: "unique", solution });
  expect(genre.answer(puzzle, solution)).toBe(answer);
  expect(explain(genre, puzzle)).toMatchObject({ status: "unique", redundant: [] });
  const { progress } = hint(genre, puzzle, { all: true }).steps.at(-1);
  expect(genre.definition.solution.fromMarks(progress, puzzle)).toEqual(solution);
  expect(renderSvg(genre.draw(puzzle, solution))).toContain(`<title>${genre.name}`);
});

test.each(splitPuzzles(read("round.gp")).map(({ text }, index) => [index + 1, text]))(
  "puzzle %i of the released round opens whole, from text and from JSON",
  async (number, text) => {
    const expected = JSON.parse(linesOf("round-as-read.jsonl")[number - 1]);
    const genre = await genreOfText(text);
    const json = readJson(linesOf("round.jsonl")[number - 1]);
    expect(genre.read(text)).toMatchObject(expected);
    expect(json.read(await loadGenre(json.genre))).toMatchObject(expected);
    // As plain data too, which is how a program may have kept it.
    expect(genre.solve(expected.puzzle)).toEqual({ status: "unique", solution: expected.solution });
    expect(genre.checkAnswer(expected.puzzle, expected.solution, expected.answer)).toBe(true);
    expect(hint(genre, expected.puzzle, { progress: expected.progress }).status).toBe("step");
  },
);
