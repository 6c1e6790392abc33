import type { Draft, Generator, Workshop } from "@gp/genre";
import { type Cell, cellCount, cells, cellsWhere, type Loop, touching } from "@gp/grid";
import type { Circle, Masyu } from "./parse.js";
import type { MasyuVariables } from "./solve.js";

const SHARE_VISITED = 0.7;
const SHARE_TRIED_AS_CIRCLES = 0.2;

/** Tries a new circle, with a loop that still fills most of the board. */
function withCircle(
  puzzle: Masyu,
  cell: Cell,
  { random, sample }: Workshop<Masyu, Loop, MasyuVariables>,
): Draft<Masyu, Loop> | undefined {
  const circle: Circle = random.chance(0.55) ? "B" : "W";
  const next = { ...puzzle, grid: puzzle.grid.with(cell, circle) };
  const solution = sample(next, (model, { loop }) => {
    model.count(loop.visited, { min: SHARE_VISITED * cellCount(puzzle) });
    for (const visited of loop.visited) model.engine.prefer(visited);
  });
  return solution && { puzzle: next, solution };
}

export const generator: Generator<Masyu, Loop, MasyuVariables> = {
  size: { rows: 10, columns: 10 },
  refuse: ({ rows, columns }) =>
    Math.min(rows, columns) < 3 ? "a Masyu needs three rows and three columns" : undefined,

  // A loop drawn at random wriggles too much to allow circles, so some circles come first.
  draft(workshop) {
    const { size, random } = workshop;
    let draft: Draft<Masyu, Loop> | undefined;
    for (const cell of random.shuffled(cells(size)).slice(0, Math.ceil(SHARE_TRIED_AS_CIRCLES * cellCount(size)))) {
      draft = withCircle(draft?.puzzle ?? workshop.blank(), cell, workshop) ?? draft;
    }
    return draft;
  },

  mend({ puzzle, solution }, rival, workshop) {
    const doubtful = workshop.random.pick(cellsWhere(solution, (piece, cell) => piece !== rival[cell]));
    const near = touching(puzzle)[doubtful];
    const grid = puzzle.grid.map((circle, cell) =>
      near.includes(cell) && workshop.random.chance(0.5) ? null : circle,
    );
    return withCircle({ ...puzzle, grid }, doubtful, workshop);
  },
};
