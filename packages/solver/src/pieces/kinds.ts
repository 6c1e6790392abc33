import { type Literal, not } from "@gp/engine";
import type { Grid } from "@gp/grid";
import { TECHNIQUES } from "../instance.js";
import type { Model } from "../model.js";
import { requireSomeCases } from "./agreement.js";
import { noMoreWords, placedWords } from "./piece-words.js";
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
  if (!model.ledger) {
    model.count(usesOf(places), count);
    keepHomeClear();
    if (occupied && model.foldsClues) fillShared(model, pieces, kind, occupied);
    return;
  }
  model.instance(
    () => placedWords(pieces, kind),
    () => {
      requireSomeCases(model, places, count);
      keepHomeClear();
    },
  );
  if (kind.home) return;
  // Nobody looks for a second place for a piece whose label is already written in its cells.
  const isEvident = count === 1 && occupied !== undefined && places[0]?.label !== undefined;
  model.instance(
    () => ({ ...noMoreWords(pieces, kind), ...(isEvident && { technique: TECHNIQUES.evident }) }),
    () => forbidMore(model, kind),
  );
}

/** Once enough pieces are drawn, it rules out the other places. It leaves to other thoughts what that means for cells. */
function forbidMore(model: Model, { count, places }: PieceKind): void {
  model.propagator((search, guard) => {
    for (const { isDrawn, used } of places) for (const literal of [isDrawn, used]) search.watch(literal);
    return {
      propagate() {
        if (!search.isTrue(guard)) return;
        const causes = [guard];
        for (const { isDrawn } of places) if (search.isTrue(isDrawn)) causes.push(isDrawn);
        if (causes.length - 1 > count) search.fail(causes);
        else if (causes.length - 1 === count)
          for (const { isDrawn, used } of places) if (!search.isTrue(isDrawn)) search.imply(not(used), causes);
      },
    };
  });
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
