import { loadGenre } from "@gp/all";
import { SYMMETRIES } from "@gp/grid";
import { transformPuzzle } from "@gp/testkit";
import { expect, test } from "vitest";
import { audit, generate, reviewRound } from "../src/index.js";
import { fingerprintOf } from "../src/round/fingerprint.js";

const tapa = await loadGenre("tapa");
const warningsOn = (genre, text) => audit(genre, genre.read(`points: 1\n${text}`)).warnings.join("; ");

test.each(
  await Promise.all(
    ["masyu", "tapa", "lits", "fillomino", "slitherlink", "hashi", "skyscrapers"].map((id) => loadGenre(id)),
  ),
)("a $name is known again however it is turned, and another is not taken for it", (genre) => {
  const { puzzle, solution } = genre.read(genre.definition.example);
  const images = SYMMETRIES.map((symmetry) => transformPuzzle(genre, puzzle, symmetry));
  const prints = images.map((image) => fingerprintOf(genre, image, genre.solve(image).solution));
  expect(new Set(prints)).toEqual(new Set([fingerprintOf(genre, puzzle, solution)]));
  const other = generate(genre, { size: { rows: puzzle.rows, columns: puzzle.columns }, sparse: true, seed: 77 });
  expect(prints).not.toContain(fingerprintOf(genre, other.puzzle, other.solution));
});

test("a near-empty solution, and a key that can be guessed or is very long, are pointed out", () => {
  expect(warningsOn(tapa, "answer-rows: 4\ngrid:\n1 . 0 . .\n. . . . .\n. . . . .\n. 0 . . .")).toMatch(
    /easy to guess.*nearly empty/,
  );
  const { puzzle } = generate(tapa, { size: { rows: 7, columns: 7 }, sparse: true });
  expect(warningsOn(tapa, tapa.print({ ...puzzle, answerRows: [0, 1, 2, 3, 4, 5] }))).toBe(
    "the key is very long, with 42 characters",
  );
});

test.each([
  [[{ effort: 100 }, { effort: 300 }, { effort: 200 }], { points: 100 }, [17, 50, 33]],
  [[{ effort: 100 }, { effort: 300 }], { minutes: 4 }, [10, 30]],
  [[{ effort: 100, points: 30 }, { effort: 300, points: 10 }, { effort: 200 }, {}], {}, [10, 30, 20, undefined]],
  [[{ effort: 1 }, { effort: 9000 }], { points: 10 }, [1, 9]],
])("points are shared out by effort (%#)", (audits, heading, points) =>
  expect(reviewRound(audits, heading).map(({ estimatedPoints }) => estimatedPoints)).toEqual(points),
);
