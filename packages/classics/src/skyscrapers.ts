import {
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
  faultIfOblong,
  type Genre,
  type LineRule,
  lineClues,
  lineField,
  type Puzzle,
  plural,
  refuseOblong,
  rowKey,
  type Symbols,
  symbolSolution,
  textIn,
  type Variables,
  wholeNumber,
} from "@gp/genre";
import { bySide, type Grid, SIDES, type Side, type Size, times } from "@gp/grid";
import { type Choice, choices, cluesAround, requireGivens, requireLatin, requireSkyline } from "@gp/solver";

export interface Skyscrapers extends Puzzle, Readonly<Record<Side, readonly (number | null)[]>> {
  readonly grid: Grid<number | null>;
}

type Heights = Symbols<number>;

const number = wholeNumber({ min: 1 });
const heightsFor = ({ rows }: Size): number[] => times(rows, (index) => index + 1);

const seenIn = (heights: Heights): LineRule<number> => ({
  rule: "seen",
  measure: (line) =>
    line.some((cell) => heights[cell] === ".")
      ? null
      : line.filter((cell, index) => line.slice(0, index).every((nearer) => heights[nearer] < heights[cell])).length,
  describe: (count, side) => `${plural(count, "skyscraper")} in view from the ${side}`,
});

const rules = defineRules<Skyscrapers, Heights>({
  id: "skyscrapers",
  name: "Skyscrapers",
  aliases: ["skyscraper", "towers", "wolkenkratzer"],
  rules: {
    height: "Each cell holds a skyscraper, with a height from 1 to the size of the grid.",
    once: "Each row and each column has each height once.",
    seen: "A clue counts the skyscrapers that are seen from it. A taller one hides the shorter ones behind it.",
    given: "A given height stays.",
  },
  inherent: ["height"],
  example: `\
genre: skyscrapers
bottom: . . . 3 4
left: . 3 . . .
right: . . . 5 .
grid:
  . . . . .
  . . . . .
  1 . . . .
  . . . . .
  . . . . .
answer-rows: 3 5
solution:
  3 2 4 1 5
  2 3 1 5 4
  1 5 2 4 3
  5 4 3 2 1
  4 1 5 3 2
answer: 15243, 41532
`,
  fields: { ...bySide((side) => lineField(side, number)), grid: cellsField(number) },
  maxSide: 30,
  faultOf: faultIfOblong,
  solution: symbolSolution<Skyscrapers, number>({
    notation: number,
    palette: heightsFor,
    draw: (height, cell, puzzle) => (puzzle.grid[cell] === height ? [] : textIn(puzzle, cell, height)),
  }),
  key: rowKey({
    enter: "the height in each cell, left to right",
    spell: (_, heights) => cellByCell((cell) => `${heights[cell]}`),
  }),
  *validate(puzzle, heights) {
    yield* checkListed("height", puzzle, heights, heightsFor(puzzle));
    yield* checkEachOnce("once", puzzle, heights, heightsFor(puzzle));
    for (const side of SIDES) yield* checkLines(puzzle, side, puzzle[side], seenIn(heights));
    yield* checkGivens(puzzle, puzzle.grid, heights);
  },
  draw: (puzzle) => ({
    gridLines: "solid",
    items: [
      ...SIDES.flatMap((side) => drawOutside(puzzle, side, puzzle[side])),
      ...drawEach(puzzle.grid, (height, cell) => textIn(puzzle, cell, height)),
    ],
  }),
  givens: ({ grid }) => grid,
  cluesOf: (puzzle, heights) => ({
    ...bySide((side) => lineClues(puzzle, side, seenIn(heights))),
    grid: heights.map(Number),
  }),
});

export const skyscrapers: Genre<Skyscrapers, Heights, Variables & { readonly heights: Grid<Choice<number>> }> =
  defineGenre(rules, {
    build(model, puzzle) {
      const all = heightsFor(puzzle);
      const heights = choices(model, puzzle, all);
      model.rule("given", () => requireGivens(model, puzzle.grid, heights));
      model.rule("once", () => requireLatin(model, puzzle, heights, all));
      model.rule("seen", () =>
        cluesAround(model, puzzle, heights, (line, count, place) =>
          requireSkyline(model, line, count, { place, distinctBy: "once" }),
        ),
      );
      return { heights, picture: { cells: heights } };
    },
    generator: {
      size: { rows: 6, columns: 6 },
      conventions: { shown: SIDES, avoided: ["grid"] },
      refuse: refuseOblong,
      draft({ size, random, aim, blank, sample }) {
        const [side, odd] = [random.pick(SIDES), random.below(size.rows)];
        // Twos side by side compete for the tall buildings, in ways that no one line shows.
        const twos = times(size.rows, (line) => (line === odd ? null : 2));
        const puzzle = blank(aim === "expert" ? { [side]: twos } : {});
        const solution = sample(puzzle);
        return solution && { puzzle, solution };
      },
    },
  });
