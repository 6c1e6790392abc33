import { not } from "@gp/engine";
import { blocks, type Cell } from "@gp/grid";
import type { Model } from "../model.js";
import { type Pieces, usesOf } from "./pieces.js";

/** Only pieces occupy cells. Call it once every place has been added. */
export function requireOnlyPieces(model: Model, pieces: Pieces): void {
  const { over, occupied = [] } = pieces;
  if (model.isTaught) model.teaching.pieces.teachOnlyPieces(model, pieces);
  else for (let cell = 0; cell < occupied.length; cell++) model.impliesAny(occupied[cell], usesOf(over[cell]));
}

/** No cell lies in two pieces. Call it once every place has been added. */
export function forbidOverlaps(model: Model, pieces: Pieces): void {
  model.each(
    pieces.over,
    (_, cell) => model.teaching.pieces.overlapWords(pieces, cell),
    (rivals) => {
      if (rivals.length > 1) model.count(usesOf(rivals), { max: 1 });
    },
  );
}

/**
 * Occupied cells that meet at a corner lie in one piece. With shores along their sides, pieces then do not touch at all.
 * Call it once every place of a piece that is not straight has been added.
 */
export function forbidCornerContact(model: Model, pieces: Pieces): void {
  const { board, over, occupied = [] } = pieces;
  const keepApart = (one: Cell, other: Cell): void => {
    const shared = over[one].length > 0 ? usesOf(over[one].filter((place) => place.cells.includes(other))) : undefined;
    if (shared?.length) model.requireAny([not(occupied[one]), not(occupied[other]), ...shared]);
    else model.implies(occupied[one], not(occupied[other]));
  };
  model.instance(
    () => model.teaching.pieces.cornerWords(pieces, model.nounOf(occupied)),
    () => {
      for (const block of blocks(board)) {
        keepApart(block[0], block[3]);
        keepApart(block[1], block[2]);
      }
    },
  );
}
