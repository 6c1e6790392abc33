import {
  cellCount,
  cells,
  connectedGroups,
  growRegions,
  linePlaces,
  neighbours,
  regionPlaces,
  seededRandom,
  times,
  touching,
} from "@gp/grid";
import { expect, test } from "vitest";
import {
  countLeftovers,
  FOR_HINTS,
  fitApart,
  forbidAdjacent,
  forbidLooseCorners,
  forbidTouching,
  forbidWalls,
  Model,
  requireCount,
  requirePairing,
  requireSnake,
  snakeVariables,
  teachEitherPlace,
  teachTightLine,
  weighRegions,
} from "../src/index.js";
import { agreesWithBruteForce } from "./brute-force.js";

const SIZES = [
  { rows: 3, columns: 4 },
  { rows: 2, columns: 6 },
  { rows: 4, columns: 3 },
  { rows: 1, columns: 7 },
];

/** The patterns are stated too, and in force, so one that is wrong loses a solution. */
const WITH_PATTERNS = { ...FOR_HINTS, keepPremises: false };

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
  agreesWithBruteForce(
    40,
    (model, random) => {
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
    },
    WITH_PATTERNS,
  );
});

test("weighing regions against lines loses no solution", () => {
  const size = { rows: 3, columns: 3 };
  agreesWithBruteForce(
    80,
    (model, random) => {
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
          weighRegions(model, size, regions, literals);
          countLeftovers(model, size, regions, literals, count);
        },
        accepts: (values, inForce) => !inForce || places.every((place) => countIn(place.cells, values) === count),
      };
    },
    WITH_PATTERNS,
  );
});

test("what either place of a partner touches is never marked", () => {
  keepsSolutions((model, random, size) => {
    const marked = model.booleans(cellCount(size));
    const anchors = cells(size).filter(() => random.chance(0.25));
    teachEitherPlace(model, requirePairing(model, size, marked, anchors, "tree"), touching(size));
    forbidTouching(model, size, marked);
    return marked;
  });
});

test("a tight line turns no snake away", () => {
  keepsSolutions((model, random, size) => {
    const snake = snakeVariables(model, size);
    requireSnake(model, snake);
    for (const line of linePlaces(size).filter(() => random.chance(0.3))) {
      const count = 1 + random.below(3);
      requireCount(model, line, snake.body, count);
      teachTightLine(model, snake, line, count);
    }
    return snake.body;
  });
});

/** The model that `state` makes has as many solutions with its patterns as without. */
function keepsSolutions(state) {
  const countsWith = (options) =>
    times(60, (seed) => {
      const model = new Model(options);
      let count = 0;
      model.engine.enumerate(state(model, seededRandom(seed), { rows: 4, columns: 4 }), () => ++count > 0);
      return count;
    });
  const plain = countsWith({ plain: true });
  expect(countsWith(WITH_PATTERNS)).toEqual(plain);
  expect(plain.filter(Boolean).length).toBeGreaterThan(10);
}
