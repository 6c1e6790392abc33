import {
  cellsField,
  checkClearClues,
  checkConnected,
  defineGenre,
  defineRules,
  drawEach,
  type Genre,
  numberOrAny,
  type Puzzle,
  plural,
  requireRoomForClues,
  runsKey,
  type Shaded,
  shadingSolution,
  textIn,
  type Variables,
} from "@gp/genre";
import { blocks, type Cell, cellName, connectedGroups, type Grid, rim, type Size, sightLines } from "@gp/grid";
import {
  forbidChequers,
  requireConnected,
  requireConnectedToBorder,
  requireEmptyClues,
  requireSight,
  type Shading,
  shading,
  shadingPicture,
  unshaded,
} from "@gp/solver";

export interface Cave extends Puzzle {
  readonly grid: Grid<number | "?" | null>;
}

const seenFrom = (size: Size, shaded: Shaded, cell: Cell): Cell[] => [
  cell,
  ...sightLines(size, cell, (other) => shaded[other]).flat(),
];

const rules = defineRules<Cave, Shaded>({
  id: "cave",
  name: "Cave",
  aliases: ["bag", "corral"],
  rules: {
    connected: "Shade some cells. The others are the cave, and are all connected along their edges.",
    border: "Every group of shaded cells reaches the border of the grid.",
    inside: "Every clue lies in the cave.",
    number: "A number counts the cells of the cave that are seen from it in four directions, itself included.",
  },
  example: `\
genre: cave
grid:
  . . 5 . 5 .
  . . . . . 5
  2 . . . . .
  . 4 . . . 6
  . 3 . . . 4
  . . . 5 . .
answer-rows: 2 6
solution:
  # . . . . #
  # # . # . .
  . # # # # .
  . . # . . .
  # . # . # .
  # . . . # #
answer: 12, 3
`,
  fields: { grid: cellsField(numberOrAny({ min: 1 })) },
  solution: shadingSolution,
  key: runsKey("run of unshaded cells", (shaded) => shaded.map((isShaded) => !isShaded)),
  *validate(puzzle, shaded) {
    yield* checkClearClues("inside", puzzle, puzzle.grid, shaded);
    yield* checkConnected(puzzle, (cell) => !shaded[cell], "unshaded cells");
    const border = new Set(rim(puzzle));
    for (const cells of connectedGroups(puzzle, (cell) => shaded[cell])) {
      const message = `The shaded group at ${cellName(puzzle, cells[0])} does not reach the border.`;
      if (!cells.some((cell) => border.has(cell))) yield { rule: "border", message, cells };
    }
    for (const [cell, number] of puzzle.grid.entries()) {
      if (typeof number !== "number") continue;
      const cells = seenFrom(puzzle, shaded, cell);
      if (cells.length === number) continue;
      const message = `The ${number} at ${cellName(puzzle, cell)} sees ${plural(cells.length, "cell")}.`;
      yield { rule: "number", message, cells };
    }
  },
  draw: (puzzle) => ({
    gridLines: "dotted",
    items: drawEach(puzzle.grid, (clue, cell) => textIn(puzzle, cell, clue)),
  }),
  cluesOf: (puzzle, shaded) => ({
    grid: shaded.map((isShaded, cell) => (isShaded ? null : seenFrom(puzzle, shaded, cell).length)),
  }),
});

export const cave: Genre<Cave, Shaded, Variables & { readonly shaded: Shading }> = defineGenre(rules, {
  build(model, puzzle) {
    const shaded = shading(model, puzzle);
    const clear = unshaded(model, shaded, "cave cell");
    model.rule("inside", () => requireEmptyClues(model, puzzle.grid, shaded));
    model.rule("number", () =>
      model.clues("grid", puzzle.grid, (clue, cell) => clue === "?" || requireSight(model, puzzle, clear, cell, clue)),
    );
    model.rule("connected", () => requireConnected(model, puzzle, clear));
    model.rule("border", () => requireConnectedToBorder(model, puzzle, shaded));
    model.ifHard(0, () =>
      model.rule("connected", () =>
        model.rule("border", () => forbidChequers(model, puzzle, shaded, "split the cave or shut shaded cells in")),
      ),
    );
    return { shaded, picture: shadingPicture(shaded) };
  },
  generator: {
    size: { rows: 10, columns: 10 },
    conventions: { density: 0.2 },
    allowClue: (model, { shaded }, cell) => model.forbid(shaded[cell]),
    draft({ size, random, blank, sample, orbitOf }) {
      // With few blocks of one kind, the cave winds through the whole grid.
      const solution = sample(blank(), (model, { shaded }) => {
        for (const block of blocks(size)) {
          const amount = { min: random.chance(0.6) ? 1 : 0, max: random.chance(0.8) ? 3 : 4 };
          model.count(
            block.map((cell) => shaded[cell]),
            amount,
          );
        }
        requireRoomForClues(model, size, shaded, orbitOf);
      });
      return solution && { puzzle: blank(), solution };
    },
  },
});
