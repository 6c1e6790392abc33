import type { Generator } from "@gp/genre";
import { borderEdges, type Loop, regionsFromGroups } from "@gp/grid";
import type { StarryRoad } from "./parse.js";
import type { StarryRoadVariables } from "./solve.js";
import { coloursCanBalance } from "./totals.js";
import { validate } from "./validate.js";

const SMALLEST_SIDE = 8;

export const generator: Generator<StarryRoad, Loop, StarryRoadVariables> = {
  size: { rows: 9, columns: 9 },
  hasSymmetricLayouts: true,
  rulesOfLayout: ["region-star", "region-visit"],
  refuse(size) {
    if (size.rows !== size.columns) return "a star in each row and column needs a square board";
    if (size.rows < SMALLEST_SIDE) return `the smallest board is ${SMALLEST_SIDE}×${SMALLEST_SIDE}`;
    return coloursCanBalance(size) ? undefined : "by parity, the side must be a multiple of 4, or one more than that";
  },
  // The only solution of a symmetric layout is symmetric too. On an odd board, half a turn takes the loop's one visit
  // to the middle region to a second.
  refuseSymmetries({ rows }, symmetries) {
    if (symmetries.some((each) => !each.flipsRows)) return "a mirror would put two stars in a row";
    return rows % 2 ? "the loop would visit the middle region twice; try a side of 8 or 12" : undefined;
  },

  // The stars and the loop come first, on a board with no regions yet.
  draft({ size, sample, layouts }) {
    const solution = sample({ ...size, regions: regionsFromGroups(size, []) }, (model, { loop, stars }) => {
      for (const region of layouts.drawn) {
        model.count(
          region.map((cell) => stars[cell]),
          1,
        );
        model.count(
          borderEdges(size, regionsFromGroups(size, [region])).map((edge) => loop.joins[edge]),
          2,
        );
      }
    });
    return solution && layouts.draftOf(layouts.alongLoop(solution)[0], solution);
  },

  mend(draft, rival, { layouts }) {
    const { puzzle, solution } = draft;
    const regions = layouts
      .alongLoop(solution, { ...puzzle, cell: layouts.doubtful(draft, rival) })
      .find((regions) => [...validate({ ...puzzle, regions }, rival)].length > 0);
    return regions && layouts.draftOf(regions, solution);
  },

  ease: ({ puzzle, solution }, cell, { layouts }) =>
    layouts.draftOf(layouts.alongLoop(solution, { ...puzzle, cell })[0], solution),
};
