import { loadGenre } from "@gp/all";
import { readSketch } from "@gp/genre";
import { cells, seededRandom } from "@gp/grid";
import { expect, test } from "vitest";
import { draft, generate } from "../src/index.js";
import { PlainAreas } from "../src/setting/plain-areas.js";

const fillomino = await loadGenre("fillomino");

test("what plain steps prove holds in every solution", () => {
  const size = { rows: 4, columns: 4 };
  const steps = new PlainAreas(size);
  let provedCount = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const { puzzle, solution } = draft(fillomino, size, { seed });
    const shuffled = seededRandom(seed).shuffled(cells(size));
    const [givens, others] = [shuffled.slice(0, 7), shuffled.slice(7)];
    steps.begin(solution, givens);
    const open = steps.settle(others);
    const proved = others.filter((cell) => !open.includes(cell));
    provedCount += proved.length;
    const grid = solution.map((area, cell) => (givens.includes(cell) ? area : null));
    fillomino.enumerate({ ...puzzle, grid }, (other) => {
      expect(proved.filter((cell) => other[cell] !== solution[cell])).toEqual([]);
      return true;
    });
  }
  expect(provedCount).toBeGreaterThan(40);
});

test("borders are moved around the numbers that a sketch states", () => {
  const text = `pattern:\n##..#.\n..#..#\n.#..#.\n...#..\n#....#\n..##..\ngrid:\n5 . . . . .${"\n. . . . . .".repeat(5)}`;
  const from = readSketch(fillomino, text, { size: { rows: 6, columns: 6 } });
  const { puzzle } = generate(fillomino, { from, timeoutMs: 60_000 });
  expect(puzzle.grid[0]).toBe(5);
  expect(puzzle.grid.map((clue) => (clue === null ? "." : "#"))).toEqual(from.pattern);
  expect(fillomino.solve(puzzle).status).toBe("unique");
});
