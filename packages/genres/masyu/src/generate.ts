import { type DraftContext, type Generator, noRoomForLoop } from "@gp/genre";
import { type Appeal, differingCells, isOnLoop, type Loop, makeGrid } from "@gp/grid";
import { not } from "@gp/solver";
import type { Circle, Masyu } from "./parse.js";
import { type MasyuVariables, requireCircles } from "./solve.js";
import { circleAllowedAt } from "./validate.js";

const APPEAL = { plain: 2, unmatched: 2.3, W: 3, B: 6 };

/** A loop left to chance wriggles too much to allow circles. One counts only where its images can be circles too. */
function appealIn({ size, orbitOf }: DraftContext<Masyu, Loop, MasyuVariables>): Appeal {
  const orbits = makeGrid(size, orbitOf);
  return (loop, cell) => {
    if (!isOnLoop(loop[cell])) return 0;
    const circle = circleAllowedAt(size, loop, cell);
    if (!circle) return APPEAL.plain;
    const isMatched = orbits[cell].every((image) => image === cell || circleAllowedAt(size, loop, image));
    return isMatched ? APPEAL[circle] : APPEAL.unmatched;
  };
}

export const generator: Generator<Masyu, Loop, MasyuVariables> = {
  size: { rows: 10, columns: 10 },
  conventions: { density: 0.22 },
  refuse: noRoomForLoop,

  allowClue(model, { loop }, cell, puzzle) {
    const isWhite = model.boolean();
    const alone = (circle: Circle) => makeGrid(puzzle, (other) => (other === cell ? circle : null));
    model.when(isWhite, () => requireCircles(model, loop, alone("W")));
    model.when(not(isWhite), () => requireCircles(model, loop, alone("B")));
  },

  draft: (context) => ({ puzzle: context.blank(), solution: context.layouts.loop(appealIn(context)) }),

  mend({ solution }, rival, context) {
    const { random, blank, layouts } = context;
    const doubtful = random.pick(differingCells(solution, rival));
    return { puzzle: blank(), solution: layouts.loopRedrawn(solution, doubtful, appealIn(context)) };
  },
};
