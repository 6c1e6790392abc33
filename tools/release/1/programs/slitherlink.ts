import {
  cellByCell,
  cellsField,
  checkOneLoop,
  defineGenre,
  defineRules,
  drawEach,
  type Puzzle,
  rowKey,
  type Shaded,
  shadingSolution,
  textIn,
  wholeNumber,
} from "@gp/genre";
import {
  type Cell,
  cellAt,
  cellName,
  DIRECTIONS,
  type Edge,
  edgeEnd,
  edgeStart,
  edges,
  type Grid,
  loopFromEdges,
  makeGrid,
  pointOf,
  type Size,
  step,
} from "@gp/grid";
import { FALSE, type Literal, loopVariables, requireSingleLoop, shading, shadingPicture } from "@gp/solver";

/** Its solution is written as the cells inside the loop. */
interface Slitherlink extends Puzzle {
  readonly grid: Grid<number | null>;
}

/** The loop runs through the corners of the cells, which are the cells of a grid one larger. */
const cornersOf = ({ rows, columns }: Size): Size => ({ rows: rows + 1, columns: columns + 1 });

/** The cells on the two sides of an edge between corners; `undefined` outside the grid. */
function sidesOf(size: Size, edge: Edge): (Cell | undefined)[] {
  const start = pointOf(cornersOf(size), edgeStart(edge));
  const end = pointOf(cornersOf(size), edgeEnd(cornersOf(size), edge));
  return [cellAt(size, start.row, start.column), cellAt(size, end.row - 1, end.column - 1)];
}

const around = (size: Size, cell: Cell): (Cell | undefined)[] =>
  DIRECTIONS.map((direction) => step(size, cell, direction));
const differ = (inside: Shaded, ...pair: (Cell | undefined)[]): boolean =>
  pair.filter((cell) => cell !== undefined && inside[cell]).length === 1;
const sidesUsed = (size: Size, inside: Shaded, cell: Cell): number =>
  around(size, cell).filter((other) => differ(inside, cell, other)).length;

const rules = defineRules<Slitherlink, Shaded>({
  id: "slitherlink",
  name: "Slitherlink",
  rules: {
    "one-loop": "Draw one loop along the grid lines that never touches itself, and shade the cells inside it.",
    number: "A number says how many sides of its cell the loop runs along.",
  },
  fields: { grid: cellsField(wholeNumber({ max: 4 })) },
  solution: shadingSolution,
  key: rowKey({
    enter: "I for each cell inside the loop, O for each outside",
    spell: (_, inside) => cellByCell((cell) => (inside[cell] ? "I" : "O")),
  }),
  *validate(puzzle, inside) {
    const loop = loopFromEdges(cornersOf(puzzle), (edge) => differ(inside, ...sidesOf(puzzle, edge)));
    if (checkOneLoop(cornersOf(puzzle), loop).length > 0)
      yield { rule: "one-loop", message: "The outline is not one loop.", cells: [] };
    for (const [cell, number] of puzzle.grid.entries()) {
      if (number === null || number === sidesUsed(puzzle, inside, cell)) continue;
      yield { rule: "number", message: `The ${number} at ${cellName(puzzle, cell)} is not met.`, cells: [cell] };
    }
  },
  draw: (puzzle) => ({
    gridLines: "dotted",
    items: drawEach(puzzle.grid, (number, cell) => textIn(puzzle, cell, number)),
  }),
  cluesOf: (puzzle, inside) => ({ grid: makeGrid(puzzle, (cell) => sidesUsed(puzzle, inside, cell)) }),
});

export const slitherlink = defineGenre(rules, {
  build(model, puzzle) {
    const inside = shading(model, puzzle);
    const loop = loopVariables(model, cornersOf(puzzle));
    const sides = makeGrid(puzzle, (): Literal[] => []);
    for (const edge of edges(loop.size)) {
      const [one, other] = sidesOf(puzzle, edge).map((cell) => (cell === undefined ? FALSE : inside[cell]));
      model.requireEven(one, other, loop.joins[edge]);
      for (const cell of sidesOf(puzzle, edge)) if (cell !== undefined) sides[cell].push(loop.joins[edge]);
    }
    model.rule("number", () => model.clues("grid", puzzle.grid, (number, cell) => model.count(sides[cell], number)));
    model.rule("one-loop", () => requireSingleLoop(model, loop));
    return { picture: shadingPicture(inside) };
  },
});
