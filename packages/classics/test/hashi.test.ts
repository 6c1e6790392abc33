import { hint } from "@gp/analysis";
import { layBridges, makeGrid, spansBetween } from "@gp/grid";
import { allGrids, testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { hashi } from "../src/hashi.js";

const MOST_SPANS = 7;

function tiny(random) {
  const size = { rows: 2 + random.below(3), columns: 3 + random.below(2) };
  const grid = makeGrid(size, () => (random.chance(0.5) ? "?" : null));
  return spansBetween(size, grid).length > MOST_SPANS ? tiny(random) : hashi.blank(size, { grid });
}

testGenre(hashi, {
  readme: new URL("../docs/hashi.md", import.meta.url),
  tiny,
  candidates(puzzle) {
    const spans = spansBetween(puzzle, puzzle.grid);
    const counts = [...allGrids({ rows: 1, columns: spans.length }, [0, 1, 2])];
    return counts.map((each) => layBridges(puzzle, spans, (_, index) => each[index]));
  },
  broken: {
    straight: "grid:\n. 1 .\n1 . 1\n. 1 .\nsolution:\n. . .\n. ┌ .\n. . .",
    number: "grid: 2 . 2\nsolution: . ─ .",
    connected: "grid: 1 . 1 1 . 1\nsolution: . ─ . . ─ .",
  },
});

const sentences = (text) => hint(hashi, hashi.parse(text), { all: true }).steps.map(({ sentence }) => sentence);

test("bridges between adjacent islands are written in the left or upper one", () => {
  const puzzle = hashi.parse("grid:\n3 3\n1 1");
  const { status, solution } = hashi.solve(puzzle);
  expect([status, hashi.printSolution(puzzle, solution), hashi.answer(puzzle, solution)]).toEqual([
    "unique",
    "╒ │\n. .",
    "20, 00",
  ]);
});

test("a bridge that stops short is faulted", () => {
  const { puzzle, solution } = hashi.read("grid: ? . . ?\nsolution: . ═ ─ .");
  expect(hashi.validate(puzzle, solution)).toMatchObject([{ rule: "straight", cells: [1] }]);
});

test("a hint counts the room of an island", () => {
  expect(sentences("grid:\n3 . 3\n. . .\n2 . 2")[0]).toBe(
    "The 3 at r1c1 needs 3 bridges and has room for 2 to r1c3 and 2 to r3c1. That is only 1 to spare, so bridges join r1c1 to r1c3 and r3c1.",
  );
});
