import { not } from "@gp/engine";
import { blocks, type Cell, cellName, cellsWhere, neighbours, reachFrom } from "@gp/grid";
import { counted, type Instance, type Position, TECHNIQUES, type Technique, type View } from "../instance.js";
import type { Model } from "../model.js";
import { requireSomeCases } from "./agreement.js";
import { impliesOneWay } from "./one-way.js";
import {
  inAll,
  limitsOn,
  listing,
  MOST_PLACES_AT_A_GLANCE,
  MOST_PLACES_LISTED,
  missingOf,
  oneOf,
  spotOf,
} from "./piece-words.js";
import { type PieceKind, type PiecePlace, type Pieces, usesOf } from "./pieces.js";

const VERY_MANY_CASES: Technique = { name: "very many cases", cost: 8 };
const MOST_CELLS_GIVEN_A_REASON = 3;

/** Two thoughts: what the pieces through an occupied cell have in common, and which cells no piece can reach. */
export function teachOnlyPieces(model: Model, pieces: Pieces): void {
  const { noun, over, occupied = [] } = pieces;
  model.each(
    occupied,
    (_, cell) => coverWords(pieces, cell),
    (isOccupied, cell) => requireSomeCases(model, [{ used: not(isOccupied), effects: [] }, ...over[cell]]),
  );
  const outOfReach = over.map((places) => not(model.or(usesOf(places))));
  // Cells that are plainly out of reach are one thought, however many they are.
  const words = (): Instance => ({
    name: `the cells that no ${noun} can cover`,
    propagatesFully: true,
    technique(position) {
      const gaps = cellsWhere(outOfReach, (each, cell) => position.knows(each) && !position.knows(not(occupied[cell])));
      return techniqueAt(casesAt(pieces, gaps, position).length);
    },
    explain: (view) =>
      `${whyUncovered(
        pieces,
        cellsWhere(occupied, (each) => view.concludes(not(each))),
        view,
      )}, so ${view.claim}`,
    broken(view) {
      const stranded = cellsWhere(occupied, (each, cell) => view.uses(each) && view.knows(outOfReach[cell]));
      return stranded.length > 0 ? whyUncovered(pieces, stranded.slice(0, 1), view) : undefined;
    },
  });
  model.instance(words, () => impliesOneWay(model, outOfReach, occupied.map(not)));
}

/** The cases that a solver goes through at some cells: the places that the marks alone leave, of pieces still to be found. */
function casesAt({ over }: Pieces, cells: readonly Cell[], position: Position): PiecePlace[] {
  const wanted = new Map<PieceKind, boolean>();
  return cells.flatMap((cell) =>
    over[cell].filter(({ kind, effects }) => {
      if (effects.some((effect) => position.knows(not(effect)))) return false;
      if (!wanted.has(kind)) wanted.set(kind, missingOf(kind, position) > 0);
      return wanted.get(kind);
    }),
  );
}

const techniqueAt = (cases: number): Technique =>
  cases <= 1
    ? TECHNIQUES.oneRule
    : cases <= MOST_PLACES_LISTED
      ? TECHNIQUES.cases
      : cases <= MOST_PLACES_AT_A_GLANCE
        ? TECHNIQUES.manyCases
        : VERY_MANY_CASES;

const withinTotals = (pieces: Pieces, cells: readonly Cell[], position: Position): string =>
  limitsOn(
    pieces,
    cells.flatMap((cell) => pieces.over[cell]),
    position,
  );

function whyUncovered(pieces: Pieces, cells: readonly Cell[], view: View): string {
  const { board, noun, kinds, hasShores, occupied = [] } = pieces;
  if (cells.length === 0) return `no ${noun} that is left can reach so far`;
  const names = view.name(cells, "or");
  if (hasShores && cells.length <= MOST_CELLS_GIVEN_A_REASON) {
    const joined = cells.map(
      (cell) => new Set([cell, ...reachFrom(board, [cell], (each) => view.knows(occupied[each]))]),
    );
    const [group] = joined;
    const isClosed = [...group].every(
      (cell) =>
        view.knows(occupied[cell]) &&
        neighbours(board)[cell].every((each) => group.has(each) || view.knows(not(occupied[each]))),
    );
    if (isClosed && [...kinds].every(({ places }) => places[0].cells.length !== group.size))
      return `the ${noun} at ${view.name([...group].sort((one, other) => one - other))} has ${counted(group.size, "cell")}, and none is of that size`;
    const least = Math.min(...joined.map(({ size }) => size));
    const large = [...kinds].filter(({ places }) => places[0].cells.length >= least);
    if (least > 1 && large.every((kind) => missingOf(kind, view) <= 0))
      return `a ${noun} through ${names} would have at least ${least} cells, and ${large.length > 0 ? "all that are so large are placed" : "none is so large"}`;
  }
  return `${withinTotals(pieces, cells, view)}no ${noun} that is left can cover ${names}`;
}

/** The words for a cell that, if it is occupied, is so by some piece. */
function coverWords(pieces: Pieces, cell: Cell): Instance {
  const { board, noun, over, occupied = [] } = pieces;
  const name = cellName(board, cell);
  return {
    name: `the ${noun} through ${name}`,
    cells: [cell],
    propagatesFully: true,
    technique: (position) =>
      techniqueAt(Math.max(casesAt(pieces, [cell], position).length, position.knows(occupied[cell]) ? 1 : 2)),
    explain(view) {
      if (!view.knows(occupied[cell])) return `${whyUncovered(pieces, [cell], view)}, so ${view.claim}`;
      const spots = over[cell]
        .filter(({ used }) => !view.knows(not(used)))
        .map((place) => `${oneOf(place.kind)} at ${spotOf(board, place)}`);
      const start = withinTotals(pieces, [cell], view);
      return spots.length === 1
        ? `${start}${name} can only be part of ${spots[0]}, so ${view.claim}`
        : `${start}the ${noun} through ${name} has ${spots.length} places left${listing(spots)}. ${inAll(spots.length)}, ${view.claim}`;
    },
    broken: (view) => whyUncovered(pieces, [cell], view),
  };
}

export const overlapWords = ({ board, noun }: Pieces, cell: Cell): Instance => ({
  name: `the rule that ${noun}s do not overlap`,
  cells: [cell],
  technique: TECHNIQUES.evident,
  broken: () => `two ${noun}s overlap at ${cellName(board, cell)}`,
});

/** `part` is what an occupied cell holds. */
export function cornerWords({ board, noun, occupied = [] }: Pieces, part: string): Instance {
  return {
    name: `the rule that ${noun}s do not touch`,
    technique: TECHNIQUES.glance,
    propagatesFully: true,
    clash: `touch another ${noun} at a corner`,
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
