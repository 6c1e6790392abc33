import {
  cellsField,
  checkSideLoop,
  defineGenre,
  defineRules,
  drawEach,
  type Genre,
  type Puzzle,
  plural,
  runsKey,
  sideLoopSolution,
  textIn,
  type Variables,
  wholeNumber,
} from "@gp/genre";
import { cellName, type Grid, hasRung, isOnLoop, type Loop, randomLoop, rowsOf, type Size, sidesUsed } from "@gp/grid";
import {
  type LoopVariables,
  requireOneLoop,
  requireSides,
  requireUnbroken,
  sideLoop,
  teachSides,
  tuneSides,
} from "@gp/solver";

export interface Slitherlink extends Puzzle {
  readonly grid: Grid<number | null>;
}

const countsOf = (size: Size, loop: Loop): number[] =>
  sidesUsed(size, loop).map((sides) => sides.reduce((count, isUsed) => count + Number(isUsed), 0));

/** A cell is inside if the loop is crossed an odd number of times on the way in from the left. */
function insideOf(loop: Loop, size: Size): boolean[] {
  const crossesAt = sidesUsed(size, loop).map(([, , , left]) => left);
  return rowsOf(size).flatMap((row) =>
    row.map((cell) => row.filter((other) => other <= cell && crossesAt[other]).length % 2 === 1),
  );
}

const rules = defineRules<Slitherlink, Loop>({
  id: "slitherlink",
  name: "Slitherlink",
  aliases: ["slither", "fences", "loopy"],
  rules: {
    "one-loop": "Draw one closed loop along the grid lines. It never crosses or touches itself.",
    unbroken: "A line never ends or branches.",
    number: "A number says how many sides of its cell the loop runs along.",
  },
  inherent: ["unbroken"],
  example: `\
genre: slitherlink
grid:
  . . 3 . 3
  2 2 . . 3
  2 1 2 . 3
  . 2 . . 3
  . 2 . . .
answer-rows: 1 5
solution:
  ┌ ┐ ┌ ─ ─ ┐
  │ │ └ ┐ ┌ ┘
  │ └ ─ ┘ └ ┐
  └ ┐ ┌ ┐ ┌ ┘
  ┌ ┘ │ │ └ ┐
  └ ─ ┘ └ ─ ┘
answer: 13, 22
`,
  fields: { grid: cellsField(wholeNumber({ max: 4 })) },
  solution: sideLoopSolution,
  key: runsKey("run of cells inside the loop", insideOf),
  *validate(puzzle, loop) {
    yield* checkSideLoop(puzzle, loop);
    for (const [cell, count] of countsOf(puzzle, loop).entries()) {
      const number = puzzle.grid[cell];
      if (number === null || number === count) continue;
      const message = `The loop runs along ${plural(count, "side")} of the ${number} at ${cellName(puzzle, cell)}.`;
      yield { rule: "number", message, cells: [cell] };
    }
  },
  draw: (puzzle) => ({
    gridLines: "none",
    hasCornerDots: true,
    items: drawEach(puzzle.grid, (number, cell) => textIn(puzzle, cell, number)),
  }),
  cluesOf: (puzzle, loop) => ({ grid: countsOf(puzzle, loop) }),
});

export const slitherlink: Genre<Slitherlink, Loop, Variables & { readonly loop: LoopVariables }> = defineGenre(rules, {
  build(model, puzzle) {
    const { loop, picture } = sideLoop(model, puzzle);
    model.rule("number", () =>
      model.clues("grid", puzzle.grid, (number, cell) => requireSides(model, puzzle, loop, cell, number)),
    );
    model.rule("unbroken", () => requireUnbroken(model, loop));
    model.rule("one-loop", () => requireOneLoop(model, loop));
    return { loop, picture };
  },
  tune: (model, { loop }, puzzle) => tuneSides(model, puzzle, loop, puzzle.grid),
  teach: (model, { loop }, puzzle) => teachSides(model, puzzle, loop, "grid", puzzle.grid),
  generator: {
    size: { rows: 10, columns: 10 },
    conventions: { density: 0.4 },
    draft({ size: { rows, columns }, random, blank, checkTime }) {
      const corners = { rows: rows + 1, columns: columns + 1 };
      // A loop that comes near every corner leaves no dull stretch of zeros, and rungs would take many clues to settle.
      const appeal = (loop: Loop, corner: number): number =>
        !isOnLoop(loop[corner]) ? 0 : hasRung(corners, loop, corner) ? -0.5 : 0.7;
      return { puzzle: blank(), solution: randomLoop(corners, random, appeal, checkTime) };
    },
  },
});
