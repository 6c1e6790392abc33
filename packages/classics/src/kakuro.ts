import {
  asymmetryOfCrossword,
  cellByCell,
  cellsField,
  checkNoRepeat,
  crosswordFor,
  type Draft,
  defineGenre,
  defineRules,
  drawEach,
  type Genre,
  type Notation,
  type Puzzle,
  rowKey,
  type Symbols,
  symbolSolution,
  type Variables,
  wholeNumber,
} from "@gp/genre";
import {
  type Cell,
  cellName,
  cellsWhere,
  columnsOf,
  differingCells,
  type Grid,
  nameCells,
  type Random,
  rowsOf,
  runsOf,
  step,
} from "@gp/grid";
import {
  type Choice,
  choices,
  requireAllDifferent,
  requireDistinctTotal,
  teachBothWays,
  withEvidentDigits,
  withTellingDigits,
} from "@gp/solver";

/** A dark cell, with the sums of the runs that start below it and to its right. */
export interface Block {
  readonly down?: number | undefined;
  readonly right?: number | undefined;
}

export interface Kakuro extends Puzzle {
  /** `null` is a cell to fill. */
  readonly grid: Grid<Block | null>;
}

type Digits = Symbols<number>;

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const block: Notation<Block> = {
  expected: "# or sums such as 16\\7, 16\\ or \\7",
  read(text) {
    const match = /^(?:#|([1-9]\d?)?\\([1-9]\d?)?)$/.exec(text);
    return match ? { ...(match[1] && { down: +match[1] }), ...(match[2] && { right: +match[2] }) } : undefined;
  },
  write: ({ down, right }) => (down || right ? `${down ?? ""}\\${right ?? ""}` : "#"),
};

const WAYS = ["right", "down"] as const;

/** Each run of white cells, with the cell before it as its `head`, or -1 at the edge of the grid. */
const runsIn = (puzzle: Kakuro) =>
  WAYS.flatMap((way) =>
    (way === "down" ? columnsOf : rowsOf)(puzzle)
      .flatMap((line) => runsOf(line, (cell) => puzzle.grid[cell] === null))
      .map((cells) => {
        const head = step(puzzle, cells[0], way, -1) ?? -1;
        const sum = puzzle.grid[head]?.[way];
        const name = `the run ${way === "down" ? way : "across"} from ${cellName(puzzle, cells[0])}`;
        return { name, cells, head, way, sum };
      }),
  );

const sumOf = (cells: readonly Cell[], digits: Digits): number =>
  cells.reduce((sum, cell) => sum + Number(digits[cell]), 0);

const rules = defineRules<Kakuro, Digits>({
  id: "kakuro",
  name: "Kakuro",
  aliases: ["cross sums", "kreuzsummen"],
  rules: {
    digit: "Write a digit from 1 to 9 in each white cell.",
    "no-repeat": "No digit is repeated in a run of white cells, across or down.",
    sum: "A number in a dark cell is the sum of the run to its right, or below it.",
  },
  inherent: ["digit"],
  example: String.raw`genre: kakuro
grid:
     #   7\  18\  14\    #    #
    \9    .    .    .  24\    #
   \18    .    .    .    .   9\
   \13    .    . 16\4    .    .
     #  \21    .    .    .    .
     #    #  \23    .    .    .
answer-rows: 3 5
solution:
  . . . . . .
  . 2 1 6 . .
  . 1 5 8 4 .
  . 4 9 . 3 1
  . . 3 7 9 2
  . . . 9 8 6
answer: 1584, 3792
`,
  fields: { grid: cellsField(block, () => false) },
  faultOf(puzzle) {
    const index = puzzle.grid.findIndex((sums, cell) =>
      WAYS.some((way) => sums?.[way] && puzzle.grid[step(puzzle, cell, way) ?? -1] !== null),
    );
    return index < 0 ? undefined : { field: "grid", index, message: "found a sum with no cell to fill after it" };
  },
  solution: symbolSolution({ notation: wholeNumber({ min: 1, max: 9 }), blanks: block, palette: () => DIGITS }),
  key: rowKey({
    enter: "its digits, left to right",
    spell: (_, digits) => cellByCell((cell) => `${digits[cell]}`.replace(".", "")),
  }),
  *validate(puzzle, digits) {
    for (const [cell, digit] of digits.entries()) {
      if ((digit === ".") === (puzzle.grid[cell] !== null)) continue;
      const message = `Cell ${cellName(puzzle, cell)} is ${digit === "." ? "empty" : "dark, but holds a digit"}.`;
      yield { rule: "digit", message, cells: [cell] };
    }
    for (const run of runsIn(puzzle)) {
      const { cells, sum } = run;
      const found = sumOf(cells, digits);
      yield* checkNoRepeat("no-repeat", run, digits);
      if (sum && found && found !== sum)
        yield { rule: "sum", message: `The run ${nameCells(puzzle, cells)} adds up to ${found}, not ${sum}.`, cells };
    }
  },
  draw: ({ grid }) => ({
    gridLines: "solid",
    items: drawEach(grid, ({ down, right }, cell) => ({
      kind: "split",
      cell,
      lower: down?.toString(),
      upper: right?.toString(),
    })),
  }),
  givens: ({ grid }) => grid.map((dark) => dark && "."),
});

/** The draft that has these digits, and their sums. */
function summed(puzzle: Kakuro, solution: Digits | undefined): Draft<Kakuro, Digits> | undefined {
  if (!solution) return undefined;
  const grid = puzzle.grid.slice();
  for (const { head, way, cells } of runsIn(puzzle))
    if (head >= 0) grid[head] = { ...grid[head], [way]: sumOf(cells, solution) };
  return { puzzle: { ...puzzle, grid }, solution };
}

const redrawn = ({ puzzle, solution }: Draft<Kakuro, Digits>, cell: Cell, random: Random) =>
  summed(puzzle, withTellingDigits(solution, runsIn(puzzle), [cell], DIGITS, random));

export const kakuro: Genre<Kakuro, Digits, Variables & { readonly digits: Grid<Choice<number | ".">> }> = defineGenre(
  rules,
  {
    build(model, puzzle) {
      const digits = choices<number | ".">(model, puzzle, (cell) => (puzzle.grid[cell] ? ["."] : DIGITS));
      const runs = runsIn(puzzle);
      const [across, down] = WAYS.map((way) => runs.filter((run) => run.way === way));
      model.rule("sum", () => teachBothWays(model, across, down));
      for (const place of runs) {
        const { cells, sum } = place;
        const terms = cells.map((cell) => digits[cell] as Choice<number>);
        model.region(cells, () => {
          if (sum) model.rule("sum", () => requireDistinctTotal(model, terms, sum, { place, distinctBy: "no-repeat" }));
          model.rule("no-repeat", () => requireAllDifferent(model, terms, place));
        });
      }
      return { digits, picture: { cells: digits } };
    },
    generator: {
      size: { rows: 10, columns: 10 },
      hasSymmetricShapes: true,
      refuseSketch: (_sketch, _wanted, context) => asymmetryOfCrossword(context),
      refuse: ({ rows, columns }) => (Math.min(rows, columns) < 3 ? "the board is at least 3×3" : undefined),
      draft(context) {
        const { random, blank, sample, wanted, wantsDepth } = context;
        const open = crosswordFor(context, 7, 0.76);
        if (!open) return undefined;
        const puzzle = blank({ grid: open.map((isOpen) => (isOpen ? null : {})) });
        if (wanted.cells.some(Boolean) || runsIn(puzzle).some(({ sum }) => sum)) return summed(puzzle, sample(puzzle));
        const [runs, empty] = [runsIn(puzzle), open.map(() => "." as const)];
        const digits = withTellingDigits(empty, runs, random.shuffled(cellsWhere(open, Boolean)), DIGITS, random);
        // A draft that is only mended until it is unique is mostly hard.
        if (!digits || context.aim === "expert" || (wantsDepth && random.chance(0.2))) return summed(puzzle, digits);
        return summed(puzzle, withEvidentDigits(digits, runs, DIGITS, wantsDepth ? 12 : 4, context));
      },
      mend: (draft, rival, { random }) => redrawn(draft, random.pick(differingCells(draft.solution, rival)), random),
      vary: ({ puzzle, solution }, cell, { random }) =>
        puzzle.grid[cell]
          ? undefined
          : summed(puzzle, withTellingDigits(solution, runsIn(puzzle), [cell], DIGITS, random, 1)),
      ease: (draft, cell, { random }) => redrawn(draft, cell, random),
    },
  },
);
