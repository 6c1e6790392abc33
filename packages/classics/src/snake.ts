import {
  cellsField,
  checkLines,
  checkSnake,
  defineGenre,
  defineRules,
  drawEach,
  drawOutside,
  type Genre,
  lineClues,
  lineField,
  markedInLine,
  type Puzzle,
  SHADED_SPELLINGS,
  type Shaded,
  shadingKey,
  shadingSolution,
  signs,
  snakeEnds,
  symbolIn,
  type Variables,
  wholeNumber,
} from "@gp/genre";
import { cellCount, cellName, type Grid, linePlaces, type Place } from "@gp/grid";
import {
  eachLineTotal,
  forbidLooseCorners,
  type LineTotals,
  not,
  requireLineTotals,
  requireSnake,
  type SnakeVariables,
  shadingPicture,
  snakeVariables,
  TECHNIQUES,
  teachTightLine,
} from "@gp/solver";

export interface Snake extends Puzzle, LineTotals {
  readonly grid: Grid<keyof typeof GIVENS | null>;
}

const SIDES = ["top", "left"] as const;
const GIVENS = {
  E: { name: "an end of the snake", symbol: "black-circle" },
  "#": { name: "a part of the snake", symbol: "white-circle" },
  x: { name: "empty", symbol: "cross" },
} as const;

const rules = defineRules<Snake, Shaded>({
  id: "snake",
  name: "Snake",
  aliases: ["schlange"],
  rules: {
    snake: "Shade one snake: a path of two cells or more, in which only cells that follow each other share an edge.",
    corner: "The snake does not touch itself at a corner, except where it turns.",
    count: "A number outside the grid counts the snake's cells in its row or column.",
    given: "A black circle is an end of the snake, a white circle is any part of it, and a cross stays empty.",
  },
  inherent: ["snake"],
  example: `\
genre: snake
top: 6 1 4 4 3 5
left: 6 2 4 3 3 5
grid:
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . E
  E . . . . .
answer-rows: 3 5
solution:
  # # # # # #
  # . . . . #
  # . . # # #
  # . # # . .
  # . # . . #
  # . # # # #
answer: OXXOOO, OXOXXO
`,
  fields: {
    top: lineField("top", wholeNumber()),
    left: lineField("left", wholeNumber()),
    grid: cellsField(signs({ E: ["●"], "#": SHADED_SPELLINGS, x: ["×"] })),
  },
  solution: shadingSolution,
  key: shadingKey(),
  *validate(puzzle, body) {
    yield* checkSnake(puzzle, body);
    for (const side of SIDES) yield* checkLines(puzzle, side, puzzle[side], markedInLine("count", body, "snake cell"));
    const ends = snakeEnds(puzzle, body);
    for (const [cell, given] of puzzle.grid.entries()) {
      if (given === null || (given === "E" ? ends.includes(cell) : body[cell] === (given === "#"))) continue;
      yield { rule: "given", message: `Cell ${cellName(puzzle, cell)} must be ${GIVENS[given].name}.`, cells: [cell] };
    }
  },
  draw: (puzzle) => ({
    gridLines: "solid",
    items: [
      ...SIDES.flatMap((side) => drawOutside(puzzle, side, puzzle[side])),
      ...drawEach(puzzle.grid, (given, cell) => symbolIn(puzzle, cell, GIVENS[given].symbol)),
    ],
  }),
  givens: ({ grid }) => grid.map((given) => given && (given === "x" ? "." : "#")),
  cluesOf(puzzle, body) {
    const ends = snakeEnds(puzzle, body);
    return {
      top: lineClues(puzzle, "top", markedInLine("count", body, "snake cell")),
      left: lineClues(puzzle, "left", markedInLine("count", body, "snake cell")),
      grid: puzzle.grid.map((given, cell) => given ?? (ends.includes(cell) ? "E" : null)),
    };
  },
});

export const snake: Genre<Snake, Shaded, Variables & SnakeVariables> = defineGenre(rules, {
  build(model, puzzle) {
    const snake = snakeVariables(model, puzzle);
    const { body, ends } = snake;
    model.rule("given", () =>
      model.clues("grid", puzzle.grid, (given, cell) =>
        model.instance(
          () => ({ name: `the given at ${cellName(puzzle, cell)}`, technique: TECHNIQUES.evident }),
          () => model.require(given === "E" ? ends[cell] : given === "#" ? body[cell] : not(body[cell])),
        ),
      ),
    );
    model.rule("count", () => requireLineTotals(model, puzzle, body));
    model.rule("snake", () => requireSnake(model, snake));
    model.rule("corner", () => forbidLooseCorners(model, puzzle, body));
    return { ...snake, picture: shadingPicture(body) };
  },
  teach(model, snake, puzzle) {
    const teach = (line: Place, total: number): void => teachTightLine(model, snake, line, total);
    model.rule("snake", () => model.rule("count", () => eachLineTotal(model, puzzle, teach)));
  },
  generator: {
    size: { rows: 10, columns: 10 },
    conventions: { shown: [...SIDES, "grid"] },
    refuse: (size) => (cellCount(size) > 1 ? undefined : "a snake needs two cells"),
    allowClue: (model, { ends }, cell) => model.require(ends[cell]),
    draft({ size, blank, sample }) {
      const solution = sample(blank(), (model, { body }) => {
        model.count(body, { min: 0.38 * cellCount(size), max: 2 + 0.45 * cellCount(size) });
        for (const { cells } of linePlaces(size)) model.requireAny(cells.map((cell) => body[cell]));
      });
      return solution && { puzzle: blank(), solution };
    },
  },
});
