import {
  cells,
  columnsOf,
  edgeBetween,
  exitsOf,
  handOvers,
  LOOP_PIECES,
  loopFromEdges,
  makeGrid,
  neighbours,
  regionCells,
  rowOf,
  rowsOf,
  step,
  times,
  touching,
} from "@gp/grid";
import { testGenre } from "@gp/testkit";
import { expect, test } from "vitest";
import { starryRoad } from "../src/index.js";

const { puzzle: example, solution } = starryRoad.read(starryRoad.definition.example);

/** A star in each row, in a column and a region of its own. */
function* allStars(puzzle, placed = []) {
  const { rows, columns, regions } = puzzle;
  if (placed.length === rows) yield placed;
  else
    for (let cell = placed.length * columns; cell < (placed.length + 1) * columns; cell++) {
      if (placed.every((star) => star % columns !== cell % columns && regions[star] !== regions[cell]))
        yield* allStars(puzzle, [...placed, cell]);
    }
}

/** Every loop through all the other cells, found by walking. */
function toursAround(size, stars) {
  const adjacent = neighbours(size);
  const free = makeGrid(size, (cell) => !stars.includes(cell));
  const path = [free.indexOf(true)];
  const found = [];
  const isStranded = (cell) =>
    free[cell] &&
    adjacent[cell].filter((other) => free[other] || other === path[0] || other === path.at(-1)).length < 2;
  const walk = (cell) => {
    free[cell] = false;
    if (path.length + stars.length === free.length && cell === path[0] + size.columns) {
      const drawn = path.map((each, index) => edgeBetween(size, each, path.at(index - 1)));
      found.push(loopFromEdges(size, (edge) => drawn.includes(edge)).map((sign) => (sign === "." ? "*" : sign)));
    }
    for (const next of adjacent[cell]) {
      if (!free[next] || (path.length === 1 && next !== cell + 1)) continue;
      path.push(next);
      if (!adjacent[cell].some((other) => other !== next && isStranded(other))) walk(next);
      path.pop();
    }
    free[cell] = true;
  };
  const onDark = stars.filter((star) => (rowOf(size, star) + star) % 2 === 1).length;
  if (2 * onDark === stars.length && !cells(size).some(isStranded)) walk(path[0]);
  return found;
}

/** Every drawing of lines and stars that keeps the counts and the stars apart, but for a dropped rule, cell by cell. */
function drawingsWithout(puzzle, dropped) {
  const { columns, regions } = puzzle;
  const places = [
    ...(dropped === "line-star" ? [] : [...rowsOf(puzzle), ...columnsOf(puzzle)]),
    ...(dropped === "region-star" ? [] : regionCells(regions)),
  ];
  const placesAt = makeGrid(puzzle, (cell) => places.filter((place) => place.includes(cell)));
  const crossings = regionCells(regions).map(() => 0);
  const drawn = [];
  const found = [];
  const leads = (cell, direction) => cell !== undefined && exitsOf(drawn[cell]).includes(direction);
  const fits = (cell) =>
    leads(cell, "left") === leads(step(puzzle, cell, "left"), "right") &&
    leads(cell, "up") === leads(step(puzzle, cell, "up"), "down") &&
    exitsOf(drawn[cell]).every((exit) => step(puzzle, cell, exit) !== undefined) &&
    (drawn[cell] !== "*" || touching(puzzle)[cell].every((other) => drawn[other] !== "*")) &&
    placesAt[cell].every((place) => {
      const stars = place.filter((other) => drawn[other] === "*").length;
      return stars === 1 || (stars === 0 && place.at(-1) !== cell);
    });
  const cross = (cell, change) => {
    for (const next of [leads(cell, "right") && cell + 1, leads(cell, "down") && cell + columns]) {
      if (next && regions[next] !== regions[cell]) for (const end of [cell, next]) crossings[regions[end]] += change;
    }
  };
  const fill = (cell) => {
    if (cell === regions.length) return found.push([...drawn]);
    for (const sign of [...LOOP_PIECES, "*"]) {
      drawn.push(sign);
      if (fits(cell)) {
        cross(cell, 1);
        if (crossings.every((count) => count <= 2)) fill(cell + 1);
        cross(cell, -1);
      }
      drawn.pop();
    }
  };
  fill(0);
  return found;
}

const TWO_BY_THREE = "regions:\na a a\na a a\nsolution:\n";

testGenre(starryRoad, {
  boards: 8,
  // No smaller board has a solution, so the example's borders are moved about.
  tiny(random) {
    let { regions } = example;
    const mayPass = (moved) =>
      random.chance(0.005) || starryRoad.validate({ ...example, regions: moved }, solution).length === 0;
    for (const cell of random.shuffled(cells(example)))
      regions = handOvers(example, regions, cell).find(mayPass) ?? regions;
    return starryRoad.blank(example, { regions });
  },
  candidates: (puzzle, dropped) =>
    ["one-loop", "line-star", "region-star"].includes(dropped)
      ? drawingsWithout(puzzle, dropped)
      : [...allStars(puzzle)].flatMap((stars) => toursAround(puzzle, stars)),
  broken: {
    "one-loop": `${TWO_BY_THREE}F - *\nL - J`,
    "every-cell": `${TWO_BY_THREE}F 7 .\nL J *`,
    "line-star": `${TWO_BY_THREE}F 7 *\nL J *`,
    "region-star": `${TWO_BY_THREE}F - 7\nL - J`,
    "stars-apart": `${TWO_BY_THREE}. * .\n. . ★`,
    "region-visit": "regions:\na b c\na b c\nsolution:\nF - 7\nL - J",
  },
});

test.each([
  ["is not square", 20, 21, 20],
  ["has too few regions", 20, 20, 19],
  ["has a side of 4k+2", 22, 22, 22],
  ["has a side of 4k+3", 23, 23, 23],
  ["has one cell", 1, 1, 1],
])("a board that %s has no solution", (_, rows, columns, regionCount) => {
  const size = { rows, columns };
  const regions = makeGrid(size, (cell) => Math.min(rowOf(size, cell), regionCount - 1));
  expect(starryRoad.solve(starryRoad.blank(size, { regions }))).toEqual({ status: "none" });
});

test("a cell in no region is an error in its place", () => {
  expect(() => starryRoad.parse("regions:\na a\na .")).toThrow(expect.objectContaining({ line: 3, column: 3 }));
});

test("the generator refuses the sizes that have no puzzle", () => {
  const allowed = times(18, (side) => side).filter(
    (side) => !starryRoad.generator.refuse({ rows: side, columns: side }),
  );
  expect(allowed).toEqual([8, 9, 12, 13, 16, 17]);
  expect(starryRoad.generator.refuse({ rows: 8, columns: 9 })).toContain("square");
});
