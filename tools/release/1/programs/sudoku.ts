import {
  cellByCell,
  cellsField,
  checkGivens,
  defineGenre,
  defineRules,
  drawEach,
  drawRegions,
  type Puzzle,
  rowKey,
  type Symbols,
  symbolSolution,
  textIn,
  wholeNumber,
} from "@gp/genre";
import { cellName, columnOf, columnsOf, type Grid, makeGrid, regionCells, rowOf, rowsOf } from "@gp/grid";
import { choices, requireAllDifferent } from "@gp/solver";

interface Sudoku extends Puzzle {
  readonly grid: Grid<number | null>;
}

const SIZE = { rows: 9, columns: 9 };
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const BOXES = makeGrid(SIZE, (cell) => 3 * Math.floor(rowOf(SIZE, cell) / 3) + Math.floor(columnOf(SIZE, cell) / 3));
const HOUSES = Object.entries({ row: rowsOf(SIZE), column: columnsOf(SIZE), box: regionCells(BOXES) });
const digit = wholeNumber({ min: 1, max: 9 });

const rules = defineRules<Sudoku, Symbols<number>>({
  id: "sudoku",
  name: "Sudoku",
  rules: {
    row: "Each row holds the digits from 1 to 9.",
    column: "Each column holds the digits from 1 to 9.",
    box: "Each 3×3 box holds the digits from 1 to 9.",
    given: "Some digits are given.",
  },
  fields: { grid: cellsField(digit) },
  faultOf: ({ rows, columns }) =>
    rows === 9 && columns === 9 ? undefined : { field: "grid", message: "a Sudoku is 9×9" },
  solution: symbolSolution({ notation: digit, palette: () => DIGITS }),
  key: rowKey({ enter: "its digits, left to right", spell: (_, digits) => cellByCell((cell) => `${digits[cell]}`) }),
  *validate(puzzle, digits) {
    yield* checkGivens(puzzle, puzzle.grid, digits);
    for (const [rule, houses] of HOUSES) {
      for (const cells of houses) {
        const missing = DIGITS.find((each) => !cells.some((cell) => digits[cell] === each));
        if (missing) yield { rule, message: `The ${rule} at ${cellName(SIZE, cells[0])} has no ${missing}.`, cells };
      }
    }
  },
  draw: ({ grid }) => ({
    gridLines: "solid",
    items: [...drawRegions(SIZE, BOXES), ...drawEach(grid, (given, cell) => textIn(SIZE, cell, given))],
  }),
  cluesOf: (_, digits) => ({ grid: digits.map(Number) }),
});

export const sudoku = defineGenre(rules, {
  build(model, { grid }) {
    const digits = choices(model, SIZE, DIGITS);
    model.rule("given", () => model.clues("grid", grid, (given, cell) => model.require(digits[cell].is(given))));
    for (const [rule, houses] of HOUSES) {
      model.rule(rule, () => {
        for (const cells of houses)
          requireAllDifferent(
            model,
            cells.map((cell) => digits[cell]),
          );
      });
    }
    return { picture: { cells: digits } };
  },
  generator: {
    size: SIZE,
    refuse: ({ rows, columns }) => (rows === 9 && columns === 9 ? undefined : "a Sudoku is 9×9"),
    draft({ blank, sample }) {
      const solution = sample(blank());
      return solution && { puzzle: blank(), solution };
    },
  },
});
