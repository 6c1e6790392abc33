import { not } from "@gp/engine";
import { type Board, type Cell, cellName, nameCells } from "@gp/grid";
import { type Instance, type Notion, type Position, TECHNIQUES, type Technique } from "../instance.js";
import type { PieceKind, PiecePlace, Pieces } from "./pieces.js";

const MOST_PLACES_LISTED = 4;
const MOST_PLACES_AT_A_GLANCE = 12;

const VERY_MANY_CASES: Technique = { name: "very many cases", cost: 8 };

const inWords = (count: number): string => ["no", "one", "two", "three", "four", "five", "six"][count] ?? `${count}`;

const oneOf = ({ noun, count }: PieceKind): string =>
  `${count === 1 ? "the" : /^(8|1[18]\D)/.test(noun()) ? "an" : "a"} ${noun()}`;

const spotOf = (board: Board, { kind, cells }: PiecePlace): string =>
  kind.spotOf?.(cells) ??
  (cells.length === 2 ? cells.map((cell) => cellName(board, cell)).join("–") : nameCells(board, cells));

export const notionOf = (board: Board, place: PiecePlace): Notion => ({
  cells: place.cells,
  holds: `${oneOf(place.kind)} lies at ${spotOf(board, place)}`,
  fails: `${oneOf(place.kind)} cannot lie at ${spotOf(board, place)}`,
  among: `places for ${oneOf(place.kind)}`,
});

const openOf = (places: readonly PiecePlace[], { knows }: Position): PiecePlace[] =>
  places.filter(({ used, isDrawn }) => !knows(isDrawn) && !knows(not(used)));

const techniqueFor = (cases: number): Technique =>
  cases <= 1 ? TECHNIQUES.oneRule : cases <= MOST_PLACES_AT_A_GLANCE ? TECHNIQUES.cases : TECHNIQUES.manyCases;

const listing = (spots: readonly string[], joint = "; or "): string =>
  spots.length > MOST_PLACES_LISTED ? "" : ` (${spots.join(joint)})`;

const inAll = (cases: number): string => `In ${cases === 2 ? "both" : "all of them"}`;

/** The words for the pieces of one kind, which all need a place. */
export function placedWords({ board }: Pieces, kind: PieceKind): Instance {
  const { count, places, home } = kind;
  const noun = kind.noun();
  const name = count === 1 ? `the ${noun}` : `the ${inWords(count)} ${noun}s`;
  const missing = ({ knows }: Position): number => count - places.filter(({ isDrawn }) => knows(isDrawn)).length;
  const wanted = (more: number): string =>
    more === count ? name : `the last ${more === 1 ? noun : `${inWords(more)} ${noun}s`}`;
  return {
    name,
    ...(home && { cells: home }),
    propagatesFully: true,
    technique: (position) => techniqueFor(openOf(places, position).length - missing(position) + 1),
    explain(view) {
      const spots = openOf(places, view).map((place) => spotOf(board, place));
      const more = missing(view);
      if (more <= 0) return `${name} ${count === 1 ? "is" : "are"} placed, so ${view.claim}`;
      const start = `${wanted(more)} ${more === 1 ? "has" : "have"}`;
      if (spots.length <= more)
        return `${start} only ${inWords(more)} place${more === 1 ? "" : "s"} left${listing(spots, "; ")}, so ${view.claim}`;
      return more === 1
        ? `${start} ${spots.length} places left${listing(spots)}. ${inAll(spots.length)}, ${view.claim}`
        : `${start} ${spots.length} places left${listing(spots, "; ")}. Whichever they take, ${view.claim}`;
    },
    broken(view) {
      if (places.length === 0) return `there is no room for ${name}${home ? `, in just ${view.name(home)}` : ""}`;
      const more = Math.max(1, missing(view));
      return more === 1 ? `${wanted(1)} has no place left` : `there is no room left for ${wanted(more)}`;
    },
  };
}

/** The words for there being no more pieces of a kind than it has. */
export function noMoreWords({ board }: Pieces, { noun, count, places }: PieceKind): Instance {
  const placed = ({ knows }: Position): string[] =>
    places.flatMap((place) => (knows(place.isDrawn) ? spotOf(board, place) : []));
  return {
    name: `the ${noun()}${count === 1 ? " being placed" : "s being all placed"}`,
    technique: TECHNIQUES.glance,
    propagatesFully: true,
    clash: "be one too many",
    explain: (view) =>
      `${count === 1 ? `the ${noun()} is` : `${count === 2 ? "both" : `all ${inWords(count)}`} ${noun()}s are`} placed${listing(placed(view), "; ")}, so ${view.claim}`,
    broken: (view) =>
      `there are ${inWords(placed(view).length)} ${noun()}s${listing(placed(view), "; ")}, where there may be only ${inWords(count)}`,
  };
}

/** The cases that a solver goes through at a cell: the places that the marks alone leave, of pieces still to be found. */
export function casesAt(places: readonly PiecePlace[], { knows }: Position): number {
  const isFound = ({ count, places }: PieceKind): boolean =>
    places.filter(({ isDrawn }) => knows(isDrawn)).length >= count;
  const fitting = places.filter(({ effects }) => !effects.some((effect) => knows(not(effect))));
  const wanted = [...new Set(fitting.map(({ kind }) => kind))].filter((kind) => !isFound(kind));
  return fitting.filter(({ kind }) => wanted.includes(kind)).length;
}

export const techniqueAt = (cases: number): Technique =>
  cases <= 1
    ? TECHNIQUES.oneRule
    : cases <= MOST_PLACES_LISTED
      ? TECHNIQUES.cases
      : cases <= MOST_PLACES_AT_A_GLANCE
        ? TECHNIQUES.manyCases
        : VERY_MANY_CASES;

/** The words for a cell that, if it is occupied, is so by some piece. */
export function coverWords({ board, noun, over, occupied = [] }: Pieces, cell: Cell): Instance {
  const name = cellName(board, cell);
  return {
    name: `the ${noun} through ${name}`,
    cells: [cell],
    propagatesFully: true,
    technique: (position) =>
      techniqueAt(Math.max(casesAt(over[cell], position), position.knows(occupied[cell]) ? 1 : 2)),
    explain(view) {
      const spots = over[cell]
        .filter(({ used }) => !view.knows(not(used)))
        .map((place) => `${oneOf(place.kind)} at ${spotOf(board, place)}`);
      if (!view.knows(occupied[cell])) return `no ${noun} that is left can cover ${name}, so ${view.claim}`;
      return spots.length === 1
        ? `${name} can only be part of ${spots[0]}, so ${view.claim}`
        : `the ${noun} through ${name} has ${spots.length} places left${listing(spots)}. ${inAll(spots.length)}, ${view.claim}`;
    },
    broken: () => `no ${noun} that is left can cover ${name}`,
  };
}
