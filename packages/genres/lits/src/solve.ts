import type { Variables } from "@gp/genre";
import { cellsWhere, regionCells } from "@gp/grid";
import {
  forbidBlocks,
  type Model,
  RegionPieces,
  requireConnected,
  requirePlaced,
  type Shading,
  shading,
  shadingPicture,
  tuned,
} from "@gp/solver";
import { LETTERS } from "./letters.js";
import type { Lits } from "./parse.js";
import { tetrominoesIn } from "./tetrominoes.js";
import { connectRegions } from "./touching.js";
import { holeWords, tetrominoOf } from "./words.js";

export interface LitsVariables extends Variables {
  readonly shaded: Shading;
  /** The places of each region's tetromino, each labelled with its letter. */
  readonly tetrominoes: RegionPieces;
}

export function build(model: Model, puzzle: Lits): LitsVariables {
  const shaded = shading(model, puzzle);
  const tetrominoes = new RegionPieces(model, puzzle, "tetromino", shaded);
  for (const home of regionCells(puzzle.regions)) {
    const kind = tetrominoOf(puzzle, home);
    tetrominoes.byRegion.push(kind);
    for (const { letter, cells } of tetrominoesIn(puzzle, home)) tetrominoes.place(kind, cells, { label: letter });
    model.rule("tetromino", () => model.region(home, () => requirePlaced(model, tetrominoes, kind)));
  }
  const holes = cellsWhere(puzzle.regions, (region) => region === null);
  model.rule("tetromino", () => model.each(holes, holeWords, (cell) => model.forbid(shaded[cell])));
  model.rule("different-shapes", () => tetrominoes.forbidLikeNeighbours(LETTERS));
  model.rule("no-2x2", () => forbidBlocks(model, puzzle, shaded));
  model.rule("connected", () =>
    tuned(
      model,
      () => requireConnected(model, puzzle, shaded),
      () => connectRegions(model, puzzle, shaded),
    ),
  );
  return { shaded, tetrominoes, picture: shadingPicture(shaded) };
}
