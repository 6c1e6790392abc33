import type { Literal } from "@gp/engine";
import type { Grid } from "@gp/grid";
import type { Model } from "../model.js";
import { type PieceKind, type Pieces, usesOf } from "./pieces.js";

/** Past this many places for each one that holds a cell, the rest are too many to be worth listing. */
const MOST_MISSES_PER_COVER = 8;

/**
 * Exactly so many pieces of a kind are placed as it has, and nothing else occupies its home. Hints list the places that
 * are left, and draw what they have in common.
 */
export function requirePlaced(model: Model, pieces: Pieces, kind: PieceKind): void {
  const { count, places, home = [] } = kind;
  const { occupied, over } = pieces;
  const keepHomeClear = (): void => {
    if (occupied) for (const cell of home) model.impliesAny(occupied[cell], usesOf(over[cell]));
  };
  if (model.isTaught) {
    model.teaching.pieces.teachPlaced(model, pieces, kind, keepHomeClear);
    return;
  }
  model.count(usesOf(places), count);
  keepHomeClear();
  if (occupied) model.shortcut(() => fillShared(model, pieces, kind, occupied));
}

/** A cell is occupied once every place that is left holds it. This settles most puzzles with hardly a guess. */
function fillShared(model: Model, { over }: Pieces, { places, home = [] }: PieceKind, occupied: Grid<Literal>): void {
  for (const cell of home) {
    const holding = over[cell];
    if (places.length > MOST_MISSES_PER_COVER * holding.length) continue;
    const ways = [occupied[cell]];
    // Both lists are in the same order.
    for (let index = 0, passed = 0; index < places.length; index++) {
      if (passed < holding.length && places[index] === holding[passed]) passed++;
      else ways.push(places[index].used);
    }
    model.requireAny(ways);
  }
}
