import { defineGenre, PuzzleError } from "@gp/genre";
import { describe, expect, test } from "vitest";
import { SOLVED } from "./sheets.js";

describe.each(SOLVED)("$id", ({ genre, puzzle, stated: { solution, answer } }) => {
  test.each(
    [...genre.fields.keys()].flatMap((field) => [{ banana: 1 }, [Symbol.iterator]].map((junk) => [field, junk])),
  )("junk in its %s is refused by name", (field, junk) =>
    expect(() => genre.solve({ ...puzzle, [field]: junk })).toThrow(`the puzzle's "${field}"`),
  );

  test("a size that its fields do not have, and a row that it lacks, are refused", () => {
    for (const change of [{ rows: puzzle.rows + 1 }, { columns: -1 }, { answerRows: [puzzle.rows] }]) {
      if (genre.id === "spiral-galaxies" && change.rows) continue;
      expect(() => genre.solve({ ...puzzle, ...change })).toThrow(PuzzleError);
      expect(() => genre.print({ ...puzzle, ...change })).toThrow(PuzzleError);
    }
  });

  test("a solution with junk in it is refused, not judged", () => {
    const junk = solution.with(solution.length - 1, "banana split");
    expect(() => genre.validate(puzzle, junk)).toThrow(PuzzleError);
    expect(() => genre.checkAnswer(puzzle, junk, answer)).toThrow(PuzzleError);
  });

  test("a model may name only its rules and fields", () => {
    const naming = (state) =>
      defineGenre(genre, {
        build(model, each) {
          state(model);
          return genre.build(model, each);
        },
      });
    expect(() => naming((model) => model.rule("veiw", () => {})).solve(puzzle)).toThrow('names the rule "veiw"');
    expect(() => naming((model) => model.clue("gird", 0, () => {})).solve(puzzle)).toThrow('names the field "gird"');
  });
});
