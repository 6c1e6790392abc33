import { type Literal, not } from "@gp/engine";
import { blocks, type Cell, cellName, cellsWhere, type Grid } from "@gp/grid";
import { type Instance, TECHNIQUES } from "../instance.js";
import type { Model } from "../model.js";
import { requireSomeCases } from "./agreement.js";
import { impliesOneWay } from "./one-way.js";
import { casesAt, coverWords, techniqueAt } from "./piece-words.js";
import { type Pieces, usesOf } from "./pieces.js";

/** Only pieces occupy cells. Call it once every place has been added. */
export function requireOnlyPieces(model: Model, pieces: Pieces): void {
  const { noun, over, occupied = [] } = pieces;
  model.each(
    occupied,
    (_, cell) => coverWords(pieces, cell),
    (isOccupied, cell) => {
      if (model.ledger) requireSomeCases(model, [{ used: not(isOccupied), effects: [] }, ...over[cell]]);
      else model.impliesAny(isOccupied, usesOf(over[cell]));
    },
  );
  if (!model.ledger) return;
  const outOfReach = over.map((places) => not(model.or(usesOf(places))));
  // Cells that are plainly out of reach are one thought, however many they are.
  const words = (): Instance => ({
    name: `the cells that no ${noun} can cover`,
    propagatesFully: true,
    technique(position) {
      const gaps = cellsWhere(outOfReach, (each, cell) => position.knows(each) && !position.knows(not(occupied[cell])));
      return techniqueAt(gaps.reduce((cases, cell) => cases + casesAt(over[cell], position), 0));
    },
    explain: ({ concludes, name, claim }) =>
      `no ${noun} that is left can cover ${name(
        cellsWhere(occupied, (each) => concludes(not(each))),
        "or",
      )}, so ${claim}`,
    broken: ({ uses, name }) => `no ${noun} that is left can cover ${name(cellsWhere(occupied, uses).slice(0, 1))}`,
  });

  model.instance(words, () => impliesOneWay(model, outOfReach, occupied.map(not)));
}

/** No cell lies in two pieces. Call it once every place has been added. */
export function forbidOverlaps(model: Model, { board, noun, over }: Pieces): void {
  model.each(
    over,
    (_, cell) => ({
      name: `the rule that ${noun}s do not overlap`,
      cells: [cell],
      technique: TECHNIQUES.evident,
      broken: () => `two ${noun}s overlap at ${cellName(board, cell)}`,
    }),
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
    () => cornerWords(pieces, occupied, model.nounOf(occupied)),
    () => {
      for (const block of blocks(board)) {
        keepApart(block[0], block[3]);
        keepApart(block[1], block[2]);
      }
    },
  );
}

function cornerWords({ board, noun }: Pieces, occupied: Grid<Literal>, part: string): Instance {
  return {
    name: `the rule that ${noun}s do not touch`,
    technique: TECHNIQUES.glance,
    propagatesFully: true,
    explain({ uses, name, claim }) {
      const sources = cellsWhere(occupied, uses);
      const those = sources.length === 1 ? `there is a ${part}` : `there are ${part}s`;
      return `${noun}s cannot touch at a corner, and ${those} at ${name(sources)}, so ${claim}`;
    },
    broken({ uses, name }) {
      const pairs = blocks(board).flatMap(([first, second, third, fourth]) => [
        [first, fourth],
        [second, third],
      ]);
      const pair = pairs.find((each) => each.every((cell) => uses(occupied[cell])));
      return pair && `the ${part}s at ${name(pair)} touch at a corner`;
    },
  };
}
