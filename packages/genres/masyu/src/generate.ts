import { type DraftContext, type Generator, noRoomForLoop } from "@gp/genre";
import { type Appeal, differingCells, isOnLoop, type Loop, makeGrid, randomLoop, redrawLoop } from "@gp/grid";
import { holds } from "@gp/solver";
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
    const fits = (circle: Circle) =>
      holds(model, () =>
        requireCircles(
          model,
          loop,
          makeGrid(puzzle, (other) => (other === cell ? circle : null)),
        ),
      );
    model.requireAny([fits("W"), fits("B")]);
  },

  draft(context) {
    const { size, random, blank, checkTime } = context;
    return { puzzle: blank(), solution: randomLoop(size, random, appealIn(context), checkTime) };
  },

  mend({ solution }, rival, context) {
    const { size, random, blank } = context;
    const doubtful = random.pick(differingCells(solution, rival));
    return { puzzle: blank(), solution: redrawLoop(size, solution, doubtful, random, appealIn(context)) };
  },
};
