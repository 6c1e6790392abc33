import { type Generator, noRoomForLoop } from "@gp/genre";
import { cellCount, cells, type Loop } from "@gp/grid";
import type { YajilinRegions } from "./parse.js";
import type { YajilinRegionsVariables } from "./solve.js";
import { tightShading } from "./tight-shading.js";

const CELLS_PER_FIRST_REGION = 6;

export const generator: Generator<YajilinRegions, Loop, YajilinRegionsVariables> = {
  size: { rows: 10, columns: 10 },
  conventions: { density: 0.18 },
  rulesOfLayout: ["region-count"],
  refuse: noRoomForLoop,

  draft(context) {
    const { size, random, sketch, layouts } = context;
    const solution = sketch.solution ?? tightShading(context);
    const count = sketch.pattern?.includes("?") === false ? 0 : Math.ceil(cellCount(size) / CELLS_PER_FIRST_REGION);
    const regions = layouts.grown(random.shuffled(cells(size)).slice(0, count));
    return solution && regions && layouts.draftOf(regions, solution);
  },

  // Cutting always gains something, but borders are mostly moved, or the regions would come out tiny.
  mend: (draft, rival, { random, sketch, layouts }) =>
    (!sketch.pattern && random.chance(0.15) ? layouts.cutAgainst : layouts.movedAgainst)(draft, rival),
  ease: (draft, cell, { random, layouts }) => (random.chance(0.3) ? layouts.cut : layouts.moved)(draft, cell),
  vary: (draft, cell, { layouts }) => layouts.moved(draft, cell),
};
