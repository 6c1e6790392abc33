import {
  type Arrow,
  arrowNotation,
  checkApart,
  checkCount,
  checkEveryCell,
  checkOneLoop,
  type Draft,
  type DraftContext,
  defineGenre,
  defineRules,
  drawEach,
  firstColumnKey,
  type Genre,
  noRoomForLoop,
  ONE_LOOP,
  openEntries,
  type Puzzle,
  shadedLoopSolution,
  standingField,
  textIn,
  UNBROKEN,
  type Variables,
} from "@gp/genre";
import {
  type Cell,
  cellName,
  DIRECTIONS,
  differingCells,
  type Grid,
  type Loop,
  neighbours,
  pointOf,
  randomShadedLoop,
  ray,
  redrawShadedLoop,
  type Size,
} from "@gp/grid";
import {
  forbidAdjacent,
  forEachStretch,
  type LoopVariables,
  leaveWaysOut,
  listWaysApart,
  loopPicture,
  loopVariables,
  offLoop,
  type Pointer,
  requireBalancedColours,
  requireCount,
  requireEvenCrossings,
  requireOneLoop,
  requireUnbroken,
  type Shading,
  tryFullPlace,
  watchWaysOut,
} from "@gp/solver";

export interface Yajilin extends Puzzle {
  readonly grid: Grid<Arrow | "?" | null>;
}

type YajilinVariables = Variables & { readonly loop: LoopVariables; readonly shaded: Shading };

const pointersOf = ({ grid }: Yajilin): Grid<Pointer | null> =>
  grid.map((clue) => (clue === null || clue === "?" ? null : { ...clue, name: arrowNotation.name(clue) }));

/** Of the four clues that a cell could hold, the one that says most: a full line of sight, or a long empty one. */
function bestArrow(size: Size, loop: Loop, cell: Cell): Arrow {
  const arrows = DIRECTIONS.map((direction) => {
    const seen = ray(size, cell, direction).filter((other) => loop[other] !== ".");
    const count = seen.filter((other) => loop[other] === "#").length;
    return { count, direction, worth: count === 0 ? seen.length / 25 : count / seen.length + count / 10 };
  });
  const { count, direction } = arrows.reduce((best, arrow) => (arrow.worth > best.worth ? arrow : best));
  return { count, direction };
}

const rules = defineRules<Yajilin, Loop>({
  id: "yajilin",
  name: "Yajilin",
  aliases: ["yajirin", "arrow ring"],
  rules: {
    "one-loop": ONE_LOOP,
    unbroken: UNBROKEN,
    "every-cell": "A cell with a clue is left alone. Every other cell is on the loop, or else shaded.",
    apart: "No two shaded cells share an edge.",
    number: "A number counts the shaded cells that its arrow points at, up to the edge of the grid.",
  },
  inherent: ["unbroken", "every-cell"],
  example: `\
genre: yajilin
grid:
   . 1L  .  .  . 2D
   .  .  .  .  .  .
   .  . 1L  .  .  .
   .  .  .  .  .  .
   .  .  . 1R  .  .
   . 1L  .  .  . 2U
solution:
  # . ┌ ─ ┐ .
  ┌ ─ ┘ ┌ ┘ #
  │ # . └ ─ ┐
  │ ┌ ┐ # ┌ ┘
  └ ┘ │ . │ #
  # . └ ─ ┘ .
answer: 162461
`,
  fields: { grid: standingField(arrowNotation) },
  solution: shadedLoopSolution({ sparesClues: true }),
  key: firstColumnKey("a shaded cell", (loop, cell) => loop[cell] === "#"),
  givens: ({ grid }) => grid.map((clue) => clue && "."),
  *validate(puzzle, loop) {
    const shaded = loop.map((sign) => sign === "#");
    yield* checkOneLoop(puzzle, loop);
    yield* checkEveryCell(
      puzzle,
      loop.map((sign, cell) => (puzzle.grid[cell] ? "#" : sign)),
      "shaded",
    );
    yield* checkApart(puzzle, shaded, neighbours(puzzle), "shaded cells");
    for (const [cell, clue] of puzzle.grid.entries()) {
      if (!clue) continue;
      const here = cellName(puzzle, cell);
      if (loop[cell] !== ".")
        yield { rule: "every-cell", message: `The clue at ${here} is not left alone.`, cells: [cell] };
      if (clue === "?") continue;
      const sight = { name: `the line of sight from ${here}`, cells: ray(puzzle, cell, clue.direction) };
      yield* checkCount("number", sight, shaded, clue.count, "shaded cell");
    }
  },
  draw: (puzzle) => ({
    gridLines: "solid",
    items: drawEach(puzzle.grid, (clue, cell) =>
      clue === "?"
        ? textIn(puzzle, cell, clue)
        : { kind: "text", at: pointOf(puzzle, cell), text: `${clue.count}`, arrow: clue.direction },
    ),
  }),
  cluesOf: (puzzle, loop) => ({
    grid: puzzle.grid.map((clue, cell) => (clue === "?" ? bestArrow(puzzle, loop, cell) : clue)),
  }),
});

type Context = DraftContext<Yajilin, Loop, YajilinVariables>;

const draftOf = (solution: Loop, { blank }: Context): Draft<Yajilin, Loop> => ({
  puzzle: blank({ grid: solution.map((sign) => (sign === "." ? "?" : null)) }),
  solution,
});

const redrawn = ({ solution }: Draft<Yajilin, Loop>, cell: Cell, context: Context): Draft<Yajilin, Loop> =>
  draftOf(redrawShadedLoop(context.size, solution, cell, context.random), context);

export const yajilin: Genre<Yajilin, Loop, YajilinVariables> = defineGenre(rules, {
  build(model, puzzle) {
    const loop = loopVariables(model, puzzle, { holes: puzzle.grid.map(Boolean) });
    const shaded = offLoop(model, loop);
    model.rule("number", () =>
      forEachStretch(model, loop, "grid", pointersOf(puzzle), (stretch, count) =>
        requireCount(model, stretch, shaded, count),
      ),
    );
    model.rule("apart", () => forbidAdjacent(model, puzzle, shaded));
    model.rule("unbroken", () => requireUnbroken(model, loop));
    model.rule("one-loop", () => requireOneLoop(model, loop));
    return { loop, shaded, picture: loopPicture(loop, "#") };
  },
  tune(model, { loop, shaded }, puzzle) {
    forEachStretch(model, loop, "grid", pointersOf(puzzle), (stretch, count) =>
      tryFullPlace(model, shaded, stretch, count),
    );
    watchWaysOut(model, loop, shaded);
  },
  teach(model, { loop, shaded }, puzzle) {
    model.rule("apart", () => {
      model.rule("unbroken", () => leaveWaysOut(model, loop, shaded));
      model.rule("number", () =>
        forEachStretch(model, loop, "grid", pointersOf(puzzle), (stretch, count) =>
          listWaysApart(model, loop, shaded, stretch, count),
        ),
      );
    });
    model.rule("unbroken", () => requireEvenCrossings(model, loop));
    model.rule("unbroken", () => requireBalancedColours(model, loop));
  },
  generator: {
    size: { rows: 10, columns: 10 },
    conventions: { shown: ["grid"] },
    standing: {
      layoutAt: openEntries,
      homesIn: (loop) => loop.flatMap((sign, cell) => (sign === "." ? [[cell]] : [])),
    },
    refuse: noRoomForLoop,
    draft: (context) => draftOf(randomShadedLoop(context.size, context.random, context.checkTime), context),
    mend: (draft, rival, context) =>
      redrawn(draft, context.random.pick(differingCells(draft.solution, rival)), context),
    ease: redrawn,
  },
});
