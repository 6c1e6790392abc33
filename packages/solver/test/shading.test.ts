import {
  cellCount,
  cells,
  connectedGroups,
  growRegions,
  linePlaces,
  neighbours,
  regionPlaces,
  times,
  touching,
} from "@gp/grid";
import { test } from "vitest";
import {
  fitApart,
  forbidAdjacent,
  forbidLooseCorners,
  forbidTouching,
  forbidWalls,
  requireCount,
  requirePairing,
  requireSnake,
  snakeVariables,
  weighRegions,
} from "../src/index.js";
import { agreesWithBruteForce } from "./brute-force.js";

const SIZES = [
  { rows: 3, columns: 4 },
  { rows: 2, columns: 6 },
  { rows: 4, columns: 3 },
  { rows: 1, columns: 7 },
];

const isApart = (near, values) => values.every((value, cell) => !value || !near[cell].some((other) => values[other]));
const countIn = (some, values) => some.filter((cell) => values[cell]).length;

test("no wall of cells that share no edge parts the others", () => {
  agreesWithBruteForce(48, (model, random) => {
    const size = random.pick([...SIZES, { rows: 3, columns: 5 }]);
    const literals = model.booleans(cellCount(size));
    return {
      literals,
      constrain() {
        forbidAdjacent(model, size, literals);
        forbidWalls(model, size, literals);
      },
      accepts: (values, inForce) =>
        !inForce || (isApart(neighbours(size), values) && connectedGroups(size, (cell) => !values[cell]).length < 2),
    };
  });
});

test("marks pair off with anchors, and each set of marks counts once", () => {
  agreesWithBruteForce(60, (model, random) => {
    const size = random.pick(SIZES);
    const literals = model.booleans(cellCount(size));
    const anchors = cells(size).filter(() => random.chance(0.3));
    const pairsOff = ([anchor, ...rest], free) =>
      anchor === undefined
        ? free.length === 0
        : free.some(
            (cell, index) => neighbours(size)[anchor].includes(cell) && pairsOff(rest, free.toSpliced(index, 1)),
          );
    return {
      literals,
      constrain: () => requirePairing(model, size, literals, anchors, "tree"),
      accepts: (values, inForce) =>
        !inForce ||
        (countIn(anchors, values) === 0 &&
          pairsOff(
            anchors,
            cells(size).filter((cell) => values[cell]),
          )),
    };
  });
});

test("a snake is a path whose cells touch only the next two", () => {
  agreesWithBruteForce(40, (model, random) => {
    const size = random.pick(SIZES);
    const snake = snakeVariables(model, size);
    function isSnake(values) {
      const body = cells(size).filter((cell) => values[cell]);
      const path = body.filter((cell) => countIn(neighbours(size)[cell], values) === 1).slice(0, 1);
      for (const cell of path)
        path.push(
          ...neighbours(size)
            [cell].filter((next) => values[next] && !path.includes(next))
            .slice(0, 1),
        );
      const isClear = (cell, place) => path.slice(place + 3).every((other) => !touching(size)[cell].includes(other));
      return path.length > 1 && path.length === body.length && path.every(isClear);
    }
    return {
      literals: snake.body,
      constrain() {
        requireSnake(model, snake);
        forbidLooseCorners(model, size, snake.body);
      },
      accepts: (values, inForce) => !inForce || isSnake(values),
    };
  });
});

test("counting in clusters loses no way to fit marks apart", () => {
  agreesWithBruteForce(40, (model, random) => {
    const size = random.pick(SIZES);
    const literals = model.booleans(cellCount(size));
    const [near, forbid] = random.pick([
      [neighbours(size), forbidAdjacent],
      [touching(size), forbidTouching],
    ]);
    const place = { name: "the room", cells: random.shuffled(cells(size)).slice(random.below(4)) };
    const count = random.below(5);
    return {
      literals,
      constrain() {
        forbid(model, size, literals);
        requireCount(model, place, literals, count);
        fitApart(model, place, literals, count, near);
      },
      accepts: (values, inForce) => !inForce || (isApart(near, values) && countIn(place.cells, values) === count),
    };
  });
});

test("weighing regions against lines loses no solution", () => {
  const size = { rows: 3, columns: 3 };
  agreesWithBruteForce(80, (model, random) => {
    const literals = model.booleans(cellCount(size));
    const regions = growRegions(
      size,
      times(3, (row) => [3 * row + random.below(3)]),
      random,
    );
    const places = [...linePlaces(size), ...regionPlaces(size, regions)];
    const count = 1 + random.below(2);
    return {
      literals,
      constrain() {
        for (const place of places) requireCount(model, place, literals, count);
        weighRegions(model, size, regions, literals, count);
      },
      accepts: (values, inForce) => !inForce || places.every((place) => countIn(place.cells, values) === count),
    };
  });
});
