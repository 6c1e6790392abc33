import { generate, hint } from "@gp/analysis";
import { checkConnected } from "@gp/genre";
import { makeGrid, seededRandom, times } from "@gp/grid";
import { masyu } from "@gp/masyu";
import { tapa } from "@gp/tapa";
import { allGrids, allLoops } from "@gp/testkit";
import { expect, test } from "vitest";
import { liarMasyu } from "../src/liar-masyu.js";
import { openTapa } from "../src/open-tapa.js";
import { countOnTorus, solveOnTorus } from "../src/torus-masyu.js";

const puzzlesOf = (genre, size, clue) =>
  times(12, (seed) => {
    const random = seededRandom(seed);
    return genre.blank(size, { grid: makeGrid(size, () => (random.chance(0.2) ? clue(random) : null)) });
  });
const circle = (random) => random.pick(["W", "B"]);

test("a Tapa without the 2×2 rule has the shadings that break no other rule", () => {
  const size = { rows: 3, columns: 4 };
  const candidates = [...allGrids(size, [true, false])];
  let gained = 0;
  for (const puzzle of puzzlesOf(tapa, size, (random) => [1 + random.below(4)])) {
    const fitting = candidates.filter((each) => tapa.validate(puzzle, each).every(({ rule }) => rule === "no-2x2"));
    expect(openTapa.count(puzzle).count).toBe(fitting.length);
    expect(fitting.flatMap((each) => checkConnected(size, (cell) => each[cell]))).toEqual([]);
    gained += fitting.length - tapa.count(puzzle).count;
  }
  expect(gained).toBeGreaterThan(0);
  expect(Object.keys(openTapa.rules)).not.toContain("no-2x2");
});

test("a one-liar Masyu has the loops that break just one circle", () => {
  const size = { rows: 4, columns: 4 };
  const candidates = [...allLoops(size)];
  let total = 0;
  for (const puzzle of puzzlesOf(masyu, size, circle)) {
    const fitting = candidates.filter((each) =>
      /^\w+-circle$/.test(`${masyu.validate(puzzle, each).map(({ rule }) => rule)}`),
    );
    expect(liarMasyu.count(puzzle).count, masyu.print(puzzle)).toBe(fitting.length);
    total += fitting.length;
  }
  expect(total).toBeGreaterThan(0);
});

test("generation and hints follow a dropped rule", () => {
  const { puzzle } = generate(openTapa, { size: { rows: 6, columns: 6 } });
  const { status, steps } = hint(openTapa, puzzle, { all: true });
  expect(status).toBe("solved");
  expect(steps.flatMap(({ rules }) => rules)).not.toContain("no-2x2");
});

/** Every loop on a torus, once each, as its cells in order. It shares nothing with the boards of the libraries. */
function loopsOnTorus({ rows, columns }) {
  const around = (cell) => {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    const at = (down, across) => ((row + down + rows) % rows) * columns + ((column + across + columns) % columns);
    return [at(-1, 0), at(1, 0), at(0, -1), at(0, 1)];
  };
  const extend = (path) =>
    around(path.at(-1)).flatMap((next) => {
      if (next === path[0]) return path.length > 2 && path[1] < path.at(-1) ? [path] : [];
      return next < path[0] || path.includes(next) ? [] : extend([...path, next]);
    });
  return times(rows * columns, (first) => extend([first])).flat();
}

test("Masyu's circles on a torus have the loops that a walk round it finds", () => {
  const size = { rows: 3, columns: 4 };
  const loops = loopsOnTorus(size);
  const rowOf = (cell) => Math.floor(cell / size.columns);
  const fits = (loop, kind, cell) => {
    const at = (shift) => loop.at((loop.indexOf(cell) + shift) % loop.length);
    const isStraight = (shift) =>
      (rowOf(at(shift - 1)) === rowOf(at(shift))) === (rowOf(at(shift)) === rowOf(at(shift + 1)));
    if (!loop.includes(cell)) return false;
    return kind === "W"
      ? isStraight(0) && !(isStraight(-1) && isStraight(1))
      : !isStraight(0) && isStraight(-1) && isStraight(1);
  };
  let total = 0;
  for (const puzzle of puzzlesOf(masyu, size, circle)) {
    const { length } = loops.filter((loop) => puzzle.grid.every((kind, cell) => !kind || fits(loop, kind, cell)));
    expect(countOnTorus(puzzle)).toEqual({ count: length, exact: true, timedOut: false });
    expect(solveOnTorus(puzzle).status).toBe(["none", "unique"][length] ?? "multiple");
    total += length - masyu.count(puzzle).count;
  }
  expect(total).toBeGreaterThan(0);
});
