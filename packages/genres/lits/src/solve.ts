import type { Variables } from "@gp/genre";
import { cellsWhere, regionCells } from "@gp/grid";
import {
  forbidBlocks,
  type Model,
  type PieceKind,
  Pieces,
  requireConnected,
  requirePlaced,
  type Shading,
  shading,
  shadingPicture,
  tuned,
} from "@gp/solver";
import { forbidLikeNeighbours } from "./like-shapes.js";
import type { Lits } from "./parse.js";
import { tetrominoesIn } from "./tetrominoes.js";
import { connectRegions } from "./touching.js";
import { holeWords, tetrominoOf } from "./words.js";

export interface LitsVariables extends Variables {
  readonly shaded: Shading;
  /** By region: its tetromino's places, each labelled with its letter. */
  readonly tetrominoes: readonly PieceKind[];
}

export function build(model: Model, puzzle: Lits): LitsVariables {
  const shaded = shading(model, puzzle);
  const pieces = new Pieces(model, puzzle, "tetromino", shaded);
  const tetrominoes = regionCells(puzzle.regions).map((home) => {
    const kind = tetrominoOf(puzzle, home);
    for (const { letter, cells } of tetrominoesIn(puzzle, home)) pieces.place(kind, cells, { label: letter });
    model.rule("tetromino", () => model.region(home, () => requirePlaced(model, pieces, kind)));
    return kind;
  });
  const holes = cellsWhere(puzzle.regions, (region) => region === null);
  model.rule("tetromino", () => model.each(holes, holeWords, (cell) => model.forbid(shaded[cell])));
  model.rule("different-shapes", () => forbidLikeNeighbours(model, puzzle, pieces, tetrominoes));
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
