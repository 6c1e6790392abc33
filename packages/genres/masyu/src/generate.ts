import { type Generator, noRoomForLoop } from "@gp/genre";
import { type Appeal, differingCells, isOnLoop, type Loop, randomLoop, redrawLoop, type Size } from "@gp/grid";
import type { Masyu } from "./parse.js";
import type { MasyuVariables } from "./solve.js";
import { circleAllowedAt } from "./validate.js";

const APPEAL = { plain: 2, W: 3, B: 6 };

/** A loop left to chance wriggles too much to allow circles. */
const appealOn =
  (size: Size): Appeal =>
  (loop, cell) =>
    isOnLoop(loop[cell]) ? APPEAL[circleAllowedAt(size, loop, cell) ?? "plain"] : 0;

export const generator: Generator<Masyu, Loop, MasyuVariables> = {
  size: { rows: 10, columns: 10 },
  refuse: noRoomForLoop,

  draft: ({ size, random, blank, checkTime }) => ({
    puzzle: blank(),
    solution: randomLoop(size, random, appealOn(size), checkTime),
  }),

  mend: ({ solution }, rival, { size, random, blank }) => ({
    puzzle: blank(),
    solution: redrawLoop(size, solution, random.pick(differingCells(solution, rival)), random, appealOn(size)),
  }),
};
