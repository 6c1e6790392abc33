import type { Variables } from "@gp/genre";
import { borderEdges, type Cell, cellAt, columnOf, edgeEnd, edgeStart, regionCells, rowOf } from "@gp/grid";
import {
  forbidBlocks,
  type Literal,
  type Model,
  placement,
  requireConnected,
  type Shading,
  shading,
  shadingPicture,
  usesOf,
} from "@gp/solver";
import type { Lits } from "./parse.js";
import { LETTERS, type Letter, TETROMINOES } from "./tetrominoes.js";

export interface LitsVariables extends Variables {
  readonly shaded: Shading;
}

export function build(model: Model, puzzle: Lits): LitsVariables {
  const { regions } = puzzle;
  const shaded = shading(model, puzzle);
  regions.forEach((region, cell) => {
    if (region === null) model.forbid(shaded[cell]);
  });
  const letters = regionCells(regions).map((region) => placeTetromino(model, puzzle, shaded, region));
  model.rule("different-shapes", () => {
    for (const edge of borderEdges(puzzle, regions)) {
      const [one, other] = [edgeStart(edge), edgeEnd(puzzle, edge)];
      if (regions[one] === null || regions[other] === null) continue;
      for (let letter = 0; letter < LETTERS.length; letter++) {
        model.forbid(shaded[one], shaded[other], letters[regions[one]][letter], letters[regions[other]][letter]);
      }
    }
  });
  model.rule("no-2x2", () => forbidBlocks(model, puzzle, shaded));
  model.rule("connected", () => requireConnected(model, puzzle, shaded));
  return { shaded, picture: shadingPicture(shaded) };
}

/** Shades one tetromino in a region, and returns for each letter the literal that says it is that one. */
function placeTetromino(model: Model, puzzle: Lits, shaded: Shading, region: readonly Cell[]): Literal[] {
  const placements = tetrominoesIn(puzzle, region).map(({ letter, cells }) => ({ letter, ...placement(model, cells) }));
  model.rule("tetromino", () =>
    model.region(region, () => {
      model.count(usesOf(placements), 1);
      model.count(
        region.map((cell) => shaded[cell]),
        4,
      );
      for (const { used, cells } of placements) for (const cell of cells) model.implies(used, shaded[cell]);
      for (const cell of region)
        model.impliesAny(shaded[cell], usesOf(placements.filter(({ cells }) => cells.includes(cell))));
    }),
  );
  return LETTERS.map((letter) => model.or(usesOf(placements.filter((each) => each.letter === letter))));
}

/** Every tetromino that lies inside a region. */
export function tetrominoesIn(puzzle: Lits, region: readonly Cell[]): { letter: Letter; cells: Cell[] }[] {
  const found: { letter: Letter; cells: Cell[] }[] = [];
  for (const first of region) {
    for (const { letter, shape } of TETROMINOES) {
      const cells: Cell[] = [];
      for (const { row, column } of shape) {
        const cell = cellAt(puzzle, rowOf(puzzle, first) + row, columnOf(puzzle, first) + column - shape[0].column);
        if (cell === undefined || puzzle.regions[cell] !== puzzle.regions[first]) break;
        cells.push(cell);
      }
      if (cells.length === shape.length) found.push({ letter, cells });
    }
  }
  return found;
}
