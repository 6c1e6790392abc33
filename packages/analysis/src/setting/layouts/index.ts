import type { Layouts, Puzzle } from "@gp/genre";
import { randomLoop, redrawLoop } from "@gp/grid";
import { aboutCentres } from "./about-centres.js";
import { alongLoop } from "./along-loop.js";
import { aroundPieces, canPack } from "./around-pieces.js";
import { cut, cutAgainst, moved, movedAgainst } from "./borders.js";
import { grown } from "./growing.js";
import type { Plan } from "./plan.js";
import { dominoes, rectangles, retiled } from "./tilings.js";

export { Plan } from "./plan.js";

export const layoutsFor = <P extends Puzzle, S>(plan: Plan<P, S>, checkTime: () => void): Layouts<P, S> => ({
  drawn: plan.drawn,
  draftOf: (regions, solution) => plan.draftOf(regions, solution),
  doubtful: (draft, rival) => plan.order.random.pick(plan.doubtsOf(draft, rival)),
  loop: (appeal) => randomLoop(plan.size, plan.order.random, appeal, checkTime),
  loopRedrawn: (loop, cell, appeal) => redrawLoop(plan.size, loop, cell, plan.order.random, appeal),
  grown: (seeds, each) => grown(plan, seeds, each),
  rectangles: (mostCells) => rectangles(plan, mostCells),
  dominoes: (mayPair) => dominoes(plan, mayPair),
  aboutCentres: (centres, patch) => aboutCentres(plan, centres, patch),
  alongLoop: (loop, patch) => alongLoop(plan, loop, patch),
  aroundPieces: (packing, solutionOf) => aroundPieces(plan, packing, solutionOf),
  canPack: (packing) => canPack(plan, packing),
  moved: (draft, cell) => moved(plan, draft, cell),
  movedAgainst: (draft, rival) => movedAgainst(plan, draft, rival),
  retiled: (draft, cell, mostCells) => retiled(plan, draft, cell, mostCells),
  cut: (draft, cell) => cut(plan, draft, cell),
  cutAgainst: (draft, rival) => cutAgainst(plan, draft, rival),
});
