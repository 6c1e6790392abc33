import { expect, test } from "vitest";
import {
  differingCells,
  isOnLoop,
  looseEnds,
  pointOf,
  randomLoop,
  redrawLoop,
  seededRandom,
  strands,
} from "../src/index.js";

const filling = (loop, cell) => (isOnLoop(loop[cell]) ? 2 : 0);
const draw = (size, random, appeal) => randomLoop(size, random, appeal, () => {});

function expectOneLoop(size, loop) {
  expect(looseEnds(size, loop)).toEqual([]);
  expect(strands(size, loop)).toHaveLength(1);
}

test("a random loop is one closed loop, whatever its appeal", () => {
  for (let seed = 0; seed < 30; seed++) {
    const random = seededRandom(seed);
    const size = { rows: 2 + random.below(5), columns: 2 + random.below(5) };
    const weight = random.below(3) - 1;
    expectOneLoop(
      size,
      draw(size, random, (loop, cell) => weight * filling(loop, cell)),
    );
  }
});

test("it can be made to fill the board, and redrawn in one place", () => {
  const size = { rows: 10, columns: 10 };
  const random = seededRandom(1);
  const loop = draw(size, random, filling);
  expect(loop.filter(isOnLoop).length).toBeGreaterThan(90);
  const redrawn = redrawLoop(size, loop, 0, random, (each, cell) => -filling(each, cell));
  expectOneLoop(size, redrawn);
  const changed = differingCells(loop, redrawn).map((cell) => pointOf(size, cell));
  expect(changed).not.toEqual([]);
  expect(changed.filter(({ row, column }) => row > 2 || column > 2)).toEqual([]);
});
