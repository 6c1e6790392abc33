import { not } from "@gp/engine";
import { type Board, cellName, nameCells } from "@gp/grid";
import type { Notion, Position, View } from "../instance.js";
import type { PieceKind, PiecePlace, Pieces } from "./pieces.js";

export const MOST_PLACES_LISTED = 4;
export const MOST_PLACES_AT_A_GLANCE = 12;
const MOST_LIMITS_NAMED = 3;

export const inWords = (count: number): string =>
  ["no", "one", "two", "three", "four", "five", "six"][count] ?? `${count}`;

export const oneOf = ({ noun, count }: PieceKind): string =>
  `${count === 1 ? "the" : /^(8|1[18]\D)/.test(noun()) ? "an" : "a"} ${noun()}`;

export const spotOf = (board: Board, { kind, cells }: PiecePlace): string =>
  kind.spotOf?.(cells) ??
  (cells.length === 2 ? cells.map((cell) => cellName(board, cell)).join("–") : nameCells(board, cells));

export const notionOf = (board: Board, place: PiecePlace): Notion => ({
  cells: place.cells,
  holds: `${oneOf(place.kind)} lies at ${spotOf(board, place)}`,
  fails: `${oneOf(place.kind)} cannot lie at ${spotOf(board, place)}`,
  among: `places for ${oneOf(place.kind)}`,
});

/** In brackets, unless they are too many. */
export const listing = (spots: readonly string[], joint = "; or ", most = MOST_PLACES_LISTED): string =>
  spots.length > most ? "" : ` (${spots.join(joint)})`;

/** Where some places were passed over without a word, as too large for their lines, the sentence must own to it. */
export function limitsOn({ noun, occupied = [] }: Pieces, places: readonly PiecePlace[], position: Position): string {
  // That no cell has its label follows from the very total that is to be named.
  const seemsOpen = ({ kind, cells, label, effects }: PiecePlace): boolean =>
    (label === undefined ? effects : cells.map((cell) => occupied[cell])).every((each) => !position.knows(not(each))) &&
    missingOf(kind, position) > 0;
  const limits = [...new Set(places.flatMap((place) => (place.exceeds && seemsOpen(place) ? place.exceeds : [])))];
  if (limits.length === 0) return "";
  return limits.length > MOST_LIMITS_NAMED
    ? `a ${noun} cannot be larger than the total of its row or column. Given that, `
    : `the totals allow only ${limits.join(", and ")}. Given that, `;
}

export const inAll = (cases: number): string => `In ${cases === 2 ? "both" : "all of them"}`;

/** How many pieces of a kind the board does not show yet. */
export const missingOf = ({ count, places }: PieceKind, { knows }: Position): number =>
  places.reduce((missing, { isDrawn }) => (knows(isDrawn) ? missing - 1 : missing), count);

/** `a 2-ship cannot lie at r1c1–r1c2 or r3c1–r3c2, and 5 places for a 3-ship are ruled out`. */
export function ruledOutWords(board: Board, places: readonly PiecePlace[]): string {
  const clauses = [...new Set(places.map(({ kind }) => kind))].map((kind) => {
    const spots = places.flatMap((place) => (place.kind === kind ? spotOf(board, place) : []));
    return spots.length > MOST_PLACES_LISTED
      ? `${spots.length} places for ${oneOf(kind)} are ruled out`
      : `${oneOf(kind)} cannot lie at ${spots.join(" or at ")}`;
  });
  return clauses.length > 2 ? `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}` : clauses.join(", and ");
}

export function claimOf({ board, kinds }: Pieces, view: View): string {
  const places = [...kinds].flatMap((kind) => kind.places);
  const out = places.filter(({ used }) => view.concludes(not(used)));
  return out.length === 0 || places.some(({ used }) => view.concludes(used)) ? view.claim : ruledOutWords(board, out);
}
