import {
  CONNECTED,
  cellByCell,
  cellsField,
  checkConnected,
  checkNo2x2,
  defineGenre,
  defineRules,
  drawEach,
  NO_2X2,
  type Puzzle,
  rowKey,
  type Shaded,
  shadingSolution,
  textIn,
  wholeNumber,
} from "@gp/genre";
import { cellName, cells, cellsWhere, connectedGroups, distance, type Grid, makeGrid, neighbours } from "@gp/grid";
import { FALSE, forbidBlocks, requireConnected, shading, shadingPicture } from "@gp/solver";

interface Nurikabe extends Puzzle {
  readonly grid: Grid<number | null>;
}

const rules = defineRules<Nurikabe, Shaded>({
  id: "nurikabe",
  name: "Nurikabe",
  rules: {
    island: "Shade a sea, so that each island that is left holds one number, which is its area.",
    connected: CONNECTED,
    "no-2x2": NO_2X2,
  },
  // Dropping a number would sink its island, so the numbers are layout and not clues.
  fields: { grid: cellsField(wholeNumber({ min: 1 }), () => false) },
  solution: shadingSolution,
  key: rowKey({
    enter: "O for each shaded cell, X for each other",
    spell: (_, sea) => cellByCell((cell) => (sea[cell] ? "O" : "X")),
  }),
  *validate(puzzle, sea) {
    const sunk = cellsWhere(puzzle.grid, (number, cell) => number !== null && sea[cell]);
    if (sunk.length > 0) yield { rule: "island", message: "A number is shaded.", cells: sunk };
    for (const island of connectedGroups(puzzle, (cell) => !sea[cell])) {
      const numbers = island.flatMap((cell) => puzzle.grid[cell] ?? []);
      if (numbers.length === 1 && numbers[0] === island.length) continue;
      yield {
        rule: "island",
        message: `The island at ${cellName(puzzle, island[0])} does not hold just its area.`,
        cells: island,
      };
    }
    yield* checkConnected(puzzle, (cell) => sea[cell]);
    yield* checkNo2x2(puzzle, (cell) => sea[cell]);
  },
  draw: (puzzle) => ({
    gridLines: "solid",
    items: drawEach(puzzle.grid, (number, cell) => textIn(puzzle, cell, number)),
  }),
});

export const nurikabe = defineGenre(rules, {
  build(model, puzzle) {
    const sea = shading(model, puzzle);
    const islands = puzzle.grid.flatMap((area, seed) => {
      if (area === null) return [];
      const land = makeGrid(puzzle, (cell) => (distance(puzzle, seed, cell) < area ? model.boolean() : FALSE));
      return { seed, area, land };
    });
    model.rule("island", () => {
      for (const cell of cells(puzzle)) model.count([sea[cell], ...islands.map(({ land }) => land[cell])], 1);
      for (const { seed, area, land } of islands) {
        model.region([seed], () => {
          model.require(land[seed]);
          model.count(land, area);
          requireConnected(model, puzzle, land);
          // Past an island's shore there is only sea.
          for (const cell of cells(puzzle)) {
            for (const next of neighbours(puzzle)[cell]) model.impliesAny(land[cell], [land[next], sea[next]]);
          }
        });
      }
    });
    model.rule("no-2x2", () => forbidBlocks(model, puzzle, sea));
    model.rule("connected", () => requireConnected(model, puzzle, sea));
    return { picture: shadingPicture(sea) };
  },
});
