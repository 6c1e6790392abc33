import type { Literal } from "@gp/engine";
import { type Board, type Cell, cells, type Grid, makeGrid, neighbours } from "@gp/grid";
import { TECHNIQUES } from "../instance.js";
import type { Model } from "../model.js";
import type { Shading } from "./shading.js";

/** A cell beside an anchor, and the literal that says the two are a pair. */
interface Pair {
  readonly anchor: Cell;
  readonly cell: Cell;
  readonly literal: Literal;
}

/** The pairs that could be made, and the nouns for their two sides. */
export interface Pairing {
  readonly board: Board;
  readonly marked: Shading;
  readonly anchors: readonly Cell[];
  /** For each cell, anchor or not, those that it is in. */
  readonly pairsAt: Grid<readonly Pair[]>;
  readonly anchorNoun: string;
  readonly noun: string;
}

/** The marked cells can be paired off with the `anchors`, each with one beside it. Which goes with which is not counted. */
export function requirePairing(
  model: Model,
  board: Board,
  marked: Shading,
  anchors: readonly Cell[],
  anchorNoun: string,
): Pairing {
  const isAnchor = new Set(anchors);
  const pairsAt = makeGrid(board, (): Pair[] => []);
  const pairing = { board, marked, anchors, pairsAt, anchorNoun, noun: model.nounOf(marked) };
  const [strays, shared]: Cell[][] = [[], []];
  for (const cell of cells(board)) {
    if (isAnchor.has(cell)) continue;
    const beside = neighbours(board)[cell].filter((other) => isAnchor.has(other));
    if (beside.length !== 1) (beside.length === 0 ? strays : shared).push(cell);
    for (const anchor of beside) {
      const pair = { anchor, cell, literal: beside.length === 1 ? marked[cell] : model.boolean() };
      pairsAt[anchor].push(pair);
      pairsAt[cell].push(pair);
      if (beside.length > 1) definePair(model, pairing, pair);
    }
  }
  const forbidAll = (some: readonly Cell[]) => (): void => {
    for (const cell of some) model.forbid(marked[cell]);
  };
  const literalsAt = (cell: Cell): Literal[] => pairsAt[cell].map(({ literal }) => literal);
  model.instance(() => ({ name: `the ${anchorNoun}s`, technique: TECHNIQUES.evident }), forbidAll(anchors));
  model.instance(() => model.teaching.shading.strayWords(pairing, strays), forbidAll(strays));
  model.each(
    anchors,
    (anchor) => model.teaching.shading.anchorWords(pairing, anchor),
    (anchor) => model.count(literalsAt(anchor), 1),
  );
  model.each(
    shared,
    (cell) => model.teaching.shading.sharedWords(pairing, cell),
    (cell) => {
      model.impliesAny(marked[cell], literalsAt(cell));
      model.count(literalsAt(cell), { max: 1 });
    },
  );
  return pairing;
}

function definePair(model: Model, pairing: Pairing, { anchor, cell, literal }: Pair): void {
  model.define(() => model.implies(literal, pairing.marked[cell]));
  model.notions([literal], () => model.teaching.shading.pairNotion(pairing, anchor, cell));
}

/** For hints, under the rule that no mark is `near` another: a cell near every place left for a partner is not marked. */
export function teachEitherPlace(model: Model, pairing: Pairing, near: Grid<readonly Cell[]>): void {
  model.pattern(() => model.teaching.shading.clearBesidePairs(model, pairing, near));
}
