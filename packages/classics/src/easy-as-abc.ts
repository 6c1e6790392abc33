import {
  asGivens,
  cellByCell,
  cellsField,
  checkEachOnce,
  checkGivens,
  checkLines,
  checkListed,
  defineGenre,
  defineRules,
  drawEach,
  drawOutside,
  either,
  faultIfOblong,
  type Genre,
  givensAsMarks,
  type LineRule,
  letter,
  letterAt,
  lineClues,
  lineField,
  listField,
  type Notation,
  type Puzzle,
  refuseOblong,
  rowKey,
  type Symbols,
  signs,
  symbolIn,
  symbolSolution,
  symbolsIn,
  textIn,
  type Variables,
} from "@gp/genre";
import { bySide, type Grid, SIDES, type Side, times } from "@gp/grid";
import { type Choice, choices, cluesAround, requireFirst, requireGivens, requireLatin } from "@gp/solver";

export interface EasyAsAbc extends Puzzle, Readonly<Record<Side, readonly (string | null)[]>> {
  readonly letters: readonly string[];
  /** A letter, or `x` for a cell that stays empty. */
  readonly grid: Grid<string | null>;
}

type Letters = Symbols<string>;

const cross = signs({ x: ["×"] });
const anyButX: Notation<string> = {
  ...letter,
  expected: "a letter other than X",
  read: (text) => (cross.read(text) ? undefined : letter.read(text)),
};

const firstIn = (marks: Letters): LineRule<string> => ({
  rule: "first",
  measure: (line) => line.map((cell) => marks[cell]).find((mark) => mark !== ".") ?? "nothing",
  describe: (found, side) => `${found} first from the ${side}`,
});

const rules = defineRules<EasyAsAbc, Letters>({
  id: "easy-as-abc",
  name: "Easy as ABC",
  aliases: ["abc", "abc end view", "end view", "buchstabensalat"],
  rules: {
    listed: "Write letters from the list in some of the cells, and leave the others empty.",
    once: "Each row and each column has each letter once.",
    first: "A clue is the first letter that is seen from it.",
    given: "A given letter stays, and a crossed cell stays empty.",
  },
  inherent: ["listed"],
  example: `\
genre: easy-as-abc
letters: A B C D
top: C . D . .
bottom: . A . C B
left: . B . . .
right: . D . A .
answer-rows: 1 4
solution:
  C B D A .
  B C A . D
  A . B D C
  . D C B A
  D A . C B
answer: CBDAX, XDCBA
`,
  fields: {
    letters: listField(anyButX, { distinct: true }),
    ...bySide((side) => lineField(side, anyButX)),
    grid: cellsField(either(anyButX, { ...cross, name: () => "cross" }, (given): given is string => given !== "x")),
  },
  maxSide: 30,
  faultOf(puzzle) {
    for (const field of [...SIDES, "grid"] as const) {
      const index = puzzle[field].findIndex((clue) => clue !== null && clue !== "x" && !puzzle.letters.includes(clue));
      if (index >= 0) return { field, index, message: `found ${puzzle[field][index]}, which is not among the letters` };
    }
    return faultIfOblong(puzzle);
  },
  solution: symbolSolution({
    notation: anyButX,
    blanks: cross,
    palette: ({ letters }) => [...letters, "."],
    draw: (mark, cell, puzzle) => (puzzle.grid[cell] === mark ? [] : textIn(puzzle, cell, mark)),
  }),
  key: rowKey({
    enter: "the letter in each cell, left to right, with X for an empty cell",
    spell: (_, marks) => cellByCell((cell) => marks[cell].replace(".", "X")),
  }),
  *validate(puzzle, marks) {
    yield* checkListed("listed", puzzle, marks, [...puzzle.letters, "."]);
    yield* checkEachOnce("once", puzzle, marks, puzzle.letters);
    for (const side of SIDES) yield* checkLines(puzzle, side, puzzle[side], firstIn(marks));
    yield* checkGivens(puzzle, puzzle.grid, marks);
  },
  draw: (puzzle) => ({
    gridLines: "solid",
    items: [
      ...SIDES.flatMap((side) => drawOutside(puzzle, side, puzzle[side])),
      ...drawEach(puzzle.grid, (given, cell) =>
        given === "x" ? symbolIn(puzzle, cell, "cross") : textIn(puzzle, cell, given),
      ),
    ],
    legend: { title: "Letters", entries: puzzle.letters.map((text) => ({ kind: "text", text })) },
  }),
  givens: givensAsMarks,
  cluesOf: (puzzle, marks) => ({
    ...bySide((side) => lineClues(puzzle, side, firstIn(marks)).map((found) => (found === "nothing" ? null : found))),
    grid: asGivens(marks),
  }),
});

export const easyAsAbc: Genre<EasyAsAbc, Letters, Variables & { readonly entries: Grid<Choice<string>> }> = defineGenre(
  rules,
  {
    build(model, puzzle) {
      const entries = choices(model, puzzle, [...puzzle.letters, "."]);
      model.rule("given", () => requireGivens(model, puzzle.grid, entries));
      model.rule("once", () => requireLatin(model, puzzle, entries, puzzle.letters));
      model.rule("first", () =>
        cluesAround(model, puzzle, entries, (line, first, place) =>
          requireFirst(model, line, first, { place, onceBy: "once" }),
        ),
      );
      return { entries, picture: { cells: entries } };
    },
    generator: {
      size: { rows: 6, columns: 6 },
      conventions: { avoided: ["grid"] },
      refuse: refuseOblong,
      impliedBy: (solution) => ({ letters: symbolsIn(solution) }),
      draft({ size: { rows }, blank, sample, aim }) {
        // The more blanks a line has, the less a clue says of any one cell.
        const blanks = aim === "expert" ? Math.floor(rows / 2) : Math.ceil(rows / 6);
        const puzzle = blank({ letters: times(Math.min(23, Math.max(1, rows - blanks)), letterAt) });
        const solution = sample(puzzle);
        return solution && { puzzle, solution };
      },
    },
  },
);
