import {
  cellsField,
  checkApart,
  checkLines,
  defineGenre,
  defineRules,
  drawEach,
  drawOutside,
  firstColumnKey,
  type Genre,
  lineClues,
  lineField,
  markedInLine,
  markedSolution,
  type Puzzle,
  type Shaded,
  type SymbolShape,
  signs,
  symbolIn,
  unpairedCells,
  type Variables,
  wholeNumber,
} from "@gp/genre";
import {
  type Cell,
  cellName,
  cells,
  cellsWhere,
  type Grid,
  makeGrid,
  neighbours,
  type Place,
  touching,
} from "@gp/grid";
import {
  eachLineTotal,
  forbidTouching,
  type LineTotals,
  requireLineTotals,
  requirePairing,
  requireRemainder,
  type Shading,
  shading,
  shadingPicture,
  teachEitherPlace,
  teachWaysToFit,
} from "@gp/solver";

export interface Tents extends Puzzle, LineTotals {
  readonly grid: Grid<"T" | null>;
}

const SIDES = ["top", "left"] as const;
const TENT: SymbolShape = { form: "triangle", outline: "m0 -13l15 26h-10l-5 -11l-5 11h-10z", sign: "▲" };
const TREE: SymbolShape = {
  form: "circle",
  fill: "tint",
  outline: "m-2 15v-8a11 11 0 1 1 4 0v8z",
  sign: "♣",
  letter: "T",
};

const treesOf = ({ grid }: Tents): Cell[] => cellsWhere(grid, Boolean);

const rules = defineRules<Tents, Shaded>({
  id: "tents",
  name: "Tents",
  aliases: ["tents and trees", "zeltlager"],
  rules: {
    pair: "Place tents in empty cells, so that tents and trees can be paired off, each pair sharing an edge.",
    apart: "Tents do not touch, even at a corner.",
    count: "A number outside the grid counts the tents in its row or column.",
  },
  example: `\
genre: tents
top: 0 3 0 1 2 1
left: 1 1 0 2 0 3
grid:
  . . . . . .
  . T . . . T
  . . . . . .
  . . . . . .
  . T . T T .
  . . T . T .
solution:
  . ^ . . . .
  . . . . ^ .
  . . . . . .
  . ^ . . ^ .
  . . . . . .
  . ^ . ^ . ^
answer: 250202
`,
  fields: {
    top: lineField("top", wholeNumber()),
    left: lineField("left", wholeNumber()),
    grid: cellsField(signs({ T: ["🌲", "🌳"] }), () => false),
  },
  solution: markedSolution({
    sign: "^",
    spellings: ["▲", "△", "⛺"],
    description: "holds a tent",
    draw: (size, cell) => symbolIn(size, cell, TENT),
  }),
  key: firstColumnKey("a tent", (tents, cell) => tents[cell]),
  *validate(puzzle, tents) {
    for (const cell of unpairedCells(puzzle, tents, treesOf(puzzle))) {
      const fault = !puzzle.grid[cell] ? "tent without a tree" : tents[cell] ? "tent on a tree" : "tree without a tent";
      yield { rule: "pair", message: `There is a ${fault} at ${cellName(puzzle, cell)}.`, cells: [cell] };
    }
    yield* checkApart(puzzle, tents, touching(puzzle), "tents");
    for (const side of SIDES) yield* checkLines(puzzle, side, puzzle[side], markedInLine("count", tents, "tent"));
  },
  draw: (puzzle) => ({
    gridLines: "solid",
    items: [
      ...SIDES.flatMap((side) => drawOutside(puzzle, side, puzzle[side])),
      ...drawEach(puzzle.grid, (_, cell) => symbolIn(puzzle, cell, TREE)),
    ],
  }),
  givens: ({ grid }) => grid.map((tree) => tree && "."),
  cluesOf: (puzzle, tents) => ({
    top: lineClues(puzzle, "top", markedInLine("count", tents, "tent")),
    left: lineClues(puzzle, "left", markedInLine("count", tents, "tent")),
  }),
});

export const tents: Genre<Tents, Shaded, Variables & { readonly tents: Shading }> = defineGenre(rules, {
  build(model, puzzle) {
    const tents = model.call("tent", shading(model, puzzle));
    const trees = treesOf(puzzle);
    model.rule("pair", () => {
      const pairing = requirePairing(model, puzzle, tents, trees, "tree");
      model.rule("apart", () => teachEitherPlace(model, pairing, touching(puzzle)));
      model.rule("count", () => requireRemainder(model, puzzle, trees.length, tents, undefined, "the trees need"));
    });
    model.rule("count", () => requireLineTotals(model, puzzle, tents));
    model.rule("apart", () => forbidTouching(model, puzzle, tents));
    return { tents, picture: shadingPicture(tents, "^") };
  },
  teach(model, { tents }, puzzle) {
    const fit = (line: Place, total: number): void => teachWaysToFit(model, line, tents, total, touching(puzzle));
    model.rule("apart", () => model.rule("count", () => eachLineTotal(model, puzzle, fit)));
  },
  generator: {
    size: { rows: 10, columns: 10 },
    conventions: { shown: SIDES },
    standing: {
      layoutAt: (taken) => ({ grid: taken.map((isTree) => (isTree ? "T" : null)) }),
      homesIn: (tents, size) => cellsWhere(tents, Boolean).map((tent) => neighbours(size)[tent]),
    },
    draft({ size, random, blank }) {
      const grid = makeGrid(size, (): "T" | null => null);
      const solution = makeGrid(size, () => false);
      for (const tent of random.shuffled(cells(size))) {
        if (grid[tent] || touching(size)[tent].some((other) => solution[other])) continue;
        const tree = random.shuffled(neighbours(size)[tent]).find((other) => !grid[other]);
        if (tree === undefined) continue;
        grid[tree] = "T";
        solution[tent] = true;
      }
      return { puzzle: blank({ grid }), solution };
    },
  },
});
