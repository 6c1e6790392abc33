// Boards too large for brute force, on which the search learns much from each propagator's reasons.
import { cells, growRegions, neighbours, regionPlaces, seededRandom, times, touching } from "@gp/grid";
import { expect, test } from "vitest";
import {
  countInClusters,
  fitApart,
  forbidAdjacent,
  forbidTouching,
  loopVariables,
  Model,
  offLoop,
  requireCount,
  requireSingleLoop,
  shading,
  watchWaysOut,
} from "../src/index.js";

/** `build(model, random)` returns the literals of a solution. The plain model has none of the shortcuts. */
function agreesWithPlainModel(instances, build) {
  let [solutions, conflicts] = [0, 0];
  for (let seed = 0; seed < instances; seed++) {
    const [plain, quick] = [true, false].map((isPlain) => {
      const model = new Model({ plain: isPlain });
      const literals = build(model, seededRandom(seed));
      const found = [];
      model.engine.enumerate(literals, () => found.push(literals.map((each) => +model.engine.holds(each)).join("")));
      if (!isPlain) conflicts += model.engine.conflicts;
      return found.sort();
    });
    expect(quick.join(), `seed ${seed}`).toBe(plain.join());
    solutions += plain.length;
  }
  expect(Math.min(solutions, conflicts)).toBeGreaterThan(instances);
}

function roomsIn(size, count, random) {
  const seeds = random.shuffled(cells(size)).slice(0, count);
  return regionPlaces(
    size,
    growRegions(
      size,
      seeds.map((seed) => [seed]),
      random,
    ),
  );
}

test("a loop with some of its edges given", () => {
  const size = { rows: 6, columns: 6 };
  agreesWithPlainModel(60, (model, random) => {
    const loop = loopVariables(model, size);
    times(12, () => model.require(random.pick(loop.sides(random.pick(cells(size)))) ^ Number(random.chance(0.3))));
    requireSingleLoop(model, loop);
    return loop.joins;
  });
});

test("a loop round shaded cells and holes", () => {
  const size = { rows: 6, columns: 6 };
  agreesWithPlainModel(120, (model, random) => {
    const loop = loopVariables(model, size, { holes: cells(size).map(() => random.chance(0.06)) });
    const shaded = offLoop(model, loop);
    forbidAdjacent(model, size, shaded);
    for (const room of roomsIn(size, 4, random).slice(2)) {
      const count = random.below(4);
      requireCount(model, room, shaded, count);
      model.shortcut(() => countInClusters(model, room, shaded, count, neighbours(size)));
    }
    requireSingleLoop(model, loop);
    watchWaysOut(model, loop, shaded);
    return loop.joins;
  });
});

test.each([
  ["share an edge", neighbours, forbidAdjacent, 0.42],
  ["touch", touching, forbidTouching, 0.22],
])("full rooms of marks that may not %s", (_, near, forbid, density) => {
  const size = { rows: 6, columns: 7 };
  agreesWithPlainModel(60, (model, random) => {
    const marked = shading(model, size);
    forbid(model, size, marked);
    for (const room of roomsIn(size, 5, random)) {
      const count = Math.round(density * room.cells.length + random.chance(0.2));
      requireCount(model, room, marked, count);
      fitApart(model, room, marked, count, near(size));
    }
    return marked;
  });
});
