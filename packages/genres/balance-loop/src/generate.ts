import { type Generator, noRoomForLoop } from "@gp/genre";
import { type Appeal, isStraight, isTurn, type Loop } from "@gp/grid";
import type { BalanceLoop } from "./parse.js";
import type { BalanceLoopVariables } from "./solve.js";
import { cluesOf } from "./validate.js";

const SHARE_WITHOUT_SUM = 0.4;
const APPEAL = { straight: 0.55, turn: 0.3 };

const appeal: Appeal = (loop, cell) =>
  isStraight(loop[cell]) ? APPEAL.straight : isTurn(loop[cell]) ? APPEAL.turn : 0;

export const generator: Generator<BalanceLoop, Loop, BalanceLoopVariables> = {
  size: { rows: 10, columns: 10 },
  refuse: noRoomForLoop,
  allowClue: (model, { loop }, cell) => model.require(loop.visits(cell)),

  // Clues are only ever dropped whole, so some start without their number.
  draft({ random, blank, layouts }) {
    const solution = layouts.loop(appeal);
    const grid = cluesOf(blank(), solution).grid.map((clue) =>
      clue && random.chance(SHARE_WITHOUT_SUM) ? { ...clue, sum: null } : null,
    );
    return { puzzle: blank({ grid }), solution };
  },

  // A cell left empty gets its whole clue back.
  mend: ({ puzzle, solution }, rival) => ({
    puzzle: { ...puzzle, grid: puzzle.grid.map((clue, cell) => (solution[cell] === rival[cell] ? clue : null)) },
    solution,
  }),
};
