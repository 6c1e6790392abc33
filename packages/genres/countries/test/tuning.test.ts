import { cellCount, cells, edges, growRegions, makeGrid, SIDES, seededRandom } from "@gp/grid";
import { Model } from "@gp/solver";
import { allPartitions } from "@gp/testkit";
import { expect, test } from "vitest";
import { limitCrowding } from "../src/crowding.js";
import { countries } from "../src/index.js";
import { preferNearLetters } from "../src/nearness.js";

/** Some of the numbers of a random solution, now and then with one changed. */
function randomPuzzle(size, random) {
  const seeds = random.shuffled(cells(size)).slice(0, 2 + random.below(cellCount(size) >> 2));
  const blank = countries.blank(size, { grid: makeGrid(size, (cell) => (seeds.includes(cell) ? "A" : null)) });
  const grown = growRegions(
    size,
    seeds.map((seed) => [seed]),
    random,
  );
  const full = countries.withAllClues(blank, grown);
  const side = random.pick(SIDES);
  const changed = random.chance(0.3) ? { ...full, [side]: full[side].with(0, 1 + random.below(4)) } : full;
  return countries.withoutClues(
    changed,
    countries.clues(changed).filter(() => random.chance(0.45)),
  );
}

/** A search this short would never come to the tuning, so it is stated at once. */
function countIn(puzzle, isTuned) {
  const model = new Model({ plain: !isTuned });
  const { regions } = countries.build(model, puzzle);
  if (isTuned) {
    limitCrowding(model, puzzle, regions);
    preferNearLetters(model, puzzle, regions, 0);
  }
  let count = 0;
  model.engine.enumerate(
    edges(puzzle).map((edge) => regions.joins[edge]),
    () => ++count > 0,
  );
  return count;
}

test.each([
  { rows: 3, columns: 3 },
  { rows: 2, columns: 4 },
  { rows: 1, columns: 6 },
])("the tuning keeps just the solutions that the validator accepts on %j", (size) => {
  const partitions = [...allPartitions(size)];
  for (let seed = 0; seed < 25; seed++) {
    const puzzle = randomPuzzle(size, seededRandom(seed));
    const accepted = partitions.filter((regions) => countries.validate(puzzle, regions).length === 0);
    expect(countIn(puzzle, true), `seed ${seed}`).toBe(accepted.length);
  }
});

test.each([
  { rows: 4, columns: 5 },
  { rows: 6, columns: 3 },
  { rows: 5, columns: 5 },
])("and those of the rules alone on %j, where regions can wind round each other", (size) => {
  for (let seed = 0; seed < 30; seed++) {
    const puzzle = randomPuzzle(size, seededRandom(seed));
    expect(countIn(puzzle, true), `seed ${seed}`).toBe(countIn(puzzle, false));
  }
});
