import { not } from "@gp/engine";
import { type Cell, cellName, type Grid } from "@gp/grid";
import { type Instance, type Notion, type Position, TECHNIQUES } from "../instance.js";
import type { Model } from "../model.js";
import type { Pairing } from "./pairing.js";

const MOST_NAMED = 6;

const nameOf = ({ board, anchorNoun }: Pairing, anchor: Cell): string =>
  `the ${anchorNoun} at ${cellName(board, anchor)}`;

export const pairNotion = (pairing: Pairing, anchor: Cell, cell: Cell): Notion => ({
  cells: [cell],
  holds: `${nameOf(pairing, anchor)} has its ${pairing.noun} at ${cellName(pairing.board, cell)}`,
  fails: `${nameOf(pairing, anchor)} cannot have its ${pairing.noun} at ${cellName(pairing.board, cell)}`,
});

export const strayWords = ({ marked, noun, anchorNoun }: Pairing, strays: readonly Cell[]): Instance => ({
  name: `the cells beside no ${anchorNoun}`,
  cells: strays,
  technique: TECHNIQUES.glance,
  explain: ({ claim, concludes }) => {
    const isAll = strays.length > MOST_NAMED && strays.every((cell) => concludes(not(marked[cell])));
    return `a ${noun} needs a ${anchorNoun} beside it, so ${isAll ? "every cell that has none stays empty" : claim}`;
  },
  broken: ({ uses, name }) =>
    `the ${noun} at ${name(strays.filter((cell) => uses(marked[cell])).slice(0, 1))} is beside no ${anchorNoun}`,
});

export function anchorWords(pairing: Pairing, anchor: Cell): Instance {
  const { marked, pairsAt, noun, anchorNoun } = pairing;
  const name = nameOf(pairing, anchor);
  const taken = ({ knows }: Position): Cell[] =>
    pairsAt[anchor].flatMap(({ cell, literal }) => (knows(literal) ? cell : []));
  return {
    name,
    cells: [anchor],
    technique: (position) => (taken(position).length > 0 ? TECHNIQUES.oneRule : TECHNIQUES.glance),
    explain(view) {
      const [own] = taken(view);
      if (own === undefined) {
        const last = pairsAt[anchor].find(({ literal }) => !view.knows(not(literal)))?.cell ?? anchor;
        return view.knows(marked[last])
          ? `${name} has no other place left for its ${noun}, so it takes the one at ${view.name([last])}`
          : `${name} has only one place left for its ${noun}, so ${view.say([marked[last]])}`;
      }
      const isCleared = pairsAt[anchor].some(({ cell }) => view.concludes(not(marked[cell])));
      const rest = isCleared ? `. Another ${noun} beside it would have no ${anchorNoun}` : "";
      return `the ${noun} at ${view.name([own])} can only belong to ${name}${rest}, so ${view.claim}`;
    },
    broken: (view) =>
      taken(view).length > 1
        ? `the ${noun}s at ${view.name(taken(view))} have only ${name} between them`
        : `${name} has no place left for its ${noun}`,
  };
}

export function sharedWords({ board, marked, pairsAt, noun, anchorNoun }: Pairing, cell: Cell): Instance {
  const here = cellName(board, cell);
  const name = `the ${noun} at ${here}`;
  const owners = ({ knows }: Position): Cell[] =>
    pairsAt[cell].flatMap(({ anchor, literal }) => (knows(literal) ? anchor : []));
  const allTaken = `every ${anchorNoun} beside ${here} has its ${noun} elsewhere`;
  return {
    name,
    cells: [cell],
    clash: `leave two ${anchorNoun}s with one ${noun}`,
    explain(view) {
      const { claim, knows } = view;
      if (owners(view).length > 0)
        return `${name} is needed by the ${anchorNoun} at ${view.name(owners(view))} and can serve no other, so ${claim}`;
      return `${knows(marked[cell]) ? `${name} has only one free ${anchorNoun} beside it` : allTaken}, so ${claim}`;
    },
    broken: (view) =>
      owners(view).length > 1 ? `the ${anchorNoun}s at ${view.name(owners(view))} both need ${name}` : allTaken,
  };
}

export function clearBesidePairs(model: Model, pairing: Pairing, near: Grid<readonly Cell[]>): void {
  const { marked, pairsAt, noun } = pairing;
  model.each(
    pairing.anchors,
    (anchor) => ({
      name: nameOf(pairing, anchor),
      cells: [anchor],
      technique: { name: "either place", cost: TECHNIQUES.cases.cost },
      explain({ knows, concludes, claim, name }) {
        const left = pairsAt[anchor].flatMap(({ cell, literal }) => (knows(not(literal)) ? [] : cell));
        const start = `${nameOf(pairing, anchor)} has its ${noun} at ${name(left, "or")}`;
        const around = [...new Set(left.flatMap((cell) => near[cell]))];
        const touched = around.filter((cell) => concludes(not(marked[cell])));
        if (touched.length > 0)
          return `${start}, which touches ${name(touched)}${left.length > 1 ? " wherever it is" : ""}, so ${claim}`;
        return `${nameOf(pairing, anchor)} needs a ${noun} that touches no other, so ${claim}`;
      },
      broken: () => `every place for the ${noun} of ${nameOf(pairing, anchor)} is taken or touches another ${noun}`,
    }),
    (anchor) => {
      const pairs = pairsAt[anchor];
      for (const other of new Set(pairs.flatMap(({ cell }) => near[cell]))) {
        const clear = pairs.flatMap(({ cell, literal }) => (near[cell].includes(other) ? [] : literal));
        if (other !== anchor) model.impliesAny(marked[other], clear);
      }
    },
  );
}
