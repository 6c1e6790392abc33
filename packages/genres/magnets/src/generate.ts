import type { Generator } from "@gp/genre";
import { blocks, cellCount, makeGrid, type Random, type Regions, regionsFromLabels, rowsOf, type Size } from "@gp/grid";
import type { Magnets, MagnetsSolution } from "./parse.js";
import type { MagnetsVariables } from "./solve.js";

const MOST_EMPTY = 0.3;
const TURNS_PER_CELL = 20;

export const generator: Generator<Magnets, MagnetsSolution, MagnetsVariables> = {
  size: { rows: 10, columns: 10 },
  refuse: (size) => (cellCount(size) < 2 ? "a Magnets needs at least two cells" : undefined),
  draft({ size, random, blank, sample }) {
    const puzzle = blank({ regions: randomPlates(size, random) });
    const solution = sample(puzzle, (model, { signs }) => {
      const empty = signs.map((sign) => sign.is("."));
      model.count(empty, { max: 1 + MOST_EMPTY * cellCount(size) });
    });
    return solution && { puzzle, solution };
  },
};

/** Lays plates along a path that snakes through the rows, and then turns pairs that fill a 2×2 square. */
function randomPlates(size: Size, random: Random): Regions {
  const path = rowsOf(size).flatMap((row, index) => (index % 2 === 0 ? row : row.toReversed()));
  if (path.length % 2 === 1) path.splice(2 * random.below((path.length + 1) / 2), 1);
  const plates = makeGrid<number | null>(size, () => null);
  path.forEach((cell, place) => {
    plates[cell] = place >> 1;
  });
  for (let turn = 0; turn < TURNS_PER_CELL * blocks(size).length; turn++) {
    const [topLeft, topRight, bottomLeft, bottomRight] = random.pick(blocks(size));
    const liesFlat = plates[topLeft] === plates[topRight] && plates[bottomLeft] === plates[bottomRight];
    const stands = plates[topLeft] === plates[bottomLeft] && plates[topRight] === plates[bottomRight];
    if (liesFlat || stands) [plates[topRight], plates[bottomLeft]] = [plates[bottomLeft], plates[topRight]];
  }
  return regionsFromLabels(size, plates);
}
