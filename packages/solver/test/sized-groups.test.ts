import { cellCount, connectedGroups, hexagonal, makeGrid, torus } from "@gp/grid";
import { test } from "vitest";
import { not, requireConnected, requireSizedGroups } from "../src/index.js";
import { agreesWithBruteForce } from "./brute-force.js";

const BOARDS = [
  { rows: 3, columns: 4 },
  { rows: 2, columns: 6 },
  { rows: 1, columns: 9 },
  torus({ rows: 3, columns: 3 }),
  hexagonal({ rows: 3, columns: 4 }),
];

function sizesOn(board, random, numbers) {
  const sizes = makeGrid(board, () => null);
  for (let left = 1 + random.below(3); left > 0; left--) sizes[random.below(sizes.length)] = random.pick(numbers);
  return sizes;
}

const hasSizes = (board, values, sizes) =>
  sizes.every((size, cell) => size === null || values[cell]) &&
  connectedGroups(board, (cell) => values[cell]).every((group) => {
    const numbers = group.flatMap((cell) => sizes[cell] ?? []);
    return numbers.length === 1 && [group.length, "?"].includes(numbers[0]);
  });

test("each group holds one number, its size, on any board", () => {
  agreesWithBruteForce(120, (model, random) => {
    const board = random.pick(BOARDS);
    const literals = model.booleans(cellCount(board));
    const sizes = sizesOn(board, random, [1, 2, 3, 3, 4, 5, 6, 40, "?"]);
    return {
      literals,
      constrain: () => requireSizedGroups(model, board, literals, sizes),
      accepts: (values, inForce) => !inForce || hasSizes(board, values, sizes),
    };
  });
});

test("knowing that the rest is connected loses no solution", () => {
  agreesWithBruteForce(60, (model, random) => {
    const board = random.pick(BOARDS);
    const literals = model.booleans(cellCount(board));
    const sizes = sizesOn(board, random, [2, 3, 4, 6, 7, 8]);
    return {
      literals,
      constrain() {
        requireSizedGroups(model, board, literals, sizes, { isRestConnected: true });
        requireConnected(model, board, literals.map(not));
      },
      accepts: (values, inForce) =>
        !inForce || (hasSizes(board, values, sizes) && connectedGroups(board, (cell) => !values[cell]).length <= 1),
    };
  });
});
