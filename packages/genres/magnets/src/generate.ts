import type { Generator, Mark } from "@gp/genre";
import { cellCount, distance } from "@gp/grid";
import type { Magnets, MagnetsSolution } from "./parse.js";
import type { MagnetsVariables } from "./solve.js";

const SHARE_EMPTY = { least: 0.24, most: 0.38 };
const REACH_OF_A_CHANGE = 2;

/** Whether two marks, where they are known, can be the halves of one plate. */
const mayPair = (one: Mark | null, other: Mark | null): boolean =>
  !one || !other || /^(\+-|-\+|[.x]{2})$/.test(`${one}${other}`);

export const generator: Generator<Magnets, MagnetsSolution, MagnetsVariables> = {
  size: { rows: 10, columns: 10 },
  conventions: { shown: ["topPlus", "topMinus", "leftPlus", "leftMinus"], avoided: ["grid"] },
  rulesOfLayout: ["plate"],
  refuse: (size) => (cellCount(size) < 2 ? "a Magnets needs at least two cells" : undefined),

  draft({ sketch, wanted, layouts, blank, sample }) {
    const marks = blank().grid.map((given, cell) => given ?? wanted.cells[cell]);
    const puzzle = blank({ regions: layouts.dominoes((one, other) => mayPair(marks[one], marks[other])) });
    const solution =
      sketch.solution ??
      sample(puzzle, (model, { signs }) => {
        const empty = signs.map((sign) => sign.is("."));
        model.count(empty, { min: SHARE_EMPTY.least * empty.length - 1, max: SHARE_EMPTY.most * empty.length + 1 });
      });
    return solution && { puzzle, solution };
  },

  vary({ puzzle, solution }, cell, { layouts }) {
    const regions = layouts.dominoes(
      (one, other) =>
        mayPair(solution[one], solution[other]) &&
        (puzzle.regions[one] === puzzle.regions[other] ||
          [one, other].some((each) => distance(puzzle, each, cell) <= REACH_OF_A_CHANGE)),
    );
    return { puzzle: { ...puzzle, regions }, solution };
  },
};
