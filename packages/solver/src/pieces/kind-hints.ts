import { not } from "@gp/engine";
import { type Instance, type Position, TECHNIQUES, type Technique } from "../instance.js";
import type { Model } from "../model.js";
import { requireSomeCases } from "./agreement.js";
import {
  inAll,
  inWords,
  limitsOn,
  listing,
  MOST_PLACES_AT_A_GLANCE,
  MOST_PLACES_LISTED,
  missingOf,
  ruledOutWords,
  spotOf,
} from "./piece-words.js";
import type { PieceKind, PiecePlace, Pieces } from "./pieces.js";

const MOST_PLACED_LISTED = 7;

/** Two thoughts: that each piece of a kind needs a place, and that there are no more of them. */
export function teachPlaced(model: Model, pieces: Pieces, kind: PieceKind, keepHomeClear: () => void): void {
  const { count, places } = kind;
  model.instance(
    () => placedWords(pieces, kind),
    () => {
      requireSomeCases(model, places, count);
      keepHomeClear();
    },
  );
  if (kind.home) return;
  // Nobody looks for a second place for a piece whose label is already written in its cells.
  const isEvident = count === 1 && places[0]?.label !== undefined;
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

const openOf = (places: readonly PiecePlace[], { knows }: Position): PiecePlace[] =>
  places.filter(({ used, isDrawn }) => !knows(isDrawn) && !knows(not(used)));

const techniqueFor = (cases: number): Technique =>
  cases <= 1 ? TECHNIQUES.oneRule : cases <= MOST_PLACES_AT_A_GLANCE ? TECHNIQUES.cases : TECHNIQUES.manyCases;

/** The words for the pieces of one kind, which all need a place. */
function placedWords(pieces: Pieces, kind: PieceKind): Instance {
  const { board, occupied = [] } = pieces;
  const { count, places, home } = kind;
  const noun = kind.noun();
  const name = count === 1 ? `the ${noun}` : `the ${inWords(count)} ${noun}s`;
  const wanted = (more: number): string =>
    more === count ? name : `the last ${more === 1 ? noun : `${inWords(more)} ${noun}s`}`;
  /** Why some places that the marks allow were passed over without a word. */
  const proviso = (position: Position): string => limitsOn(pieces, places, position) || (kind.proviso?.() ?? "");
  return {
    name,
    ...(home && { cells: home }),
    propagatesFully: true,
    clash: `leave no room for ${name}`,
    technique: (position) => techniqueFor(openOf(places, position).length - missingOf(kind, position) + 1),
    explain(view) {
      const spots = openOf(places, view).map((place) => spotOf(board, place));
      const more = missingOf(kind, view);
      if (more <= 0) return `${name} ${count === 1 ? "is" : "are"} placed, so ${view.claim}`;
      const start = `${proviso(view)}${wanted(more)} ${more === 1 ? "has" : "have"}`;
      if (spots.length <= more)
        return `${start} only ${inWords(more)} place${more === 1 ? "" : "s"} left${listing(spots, "; ")}, so ${view.claim}`;
      if (home && spots.length > MOST_PLACES_LISTED && !home.some((cell) => view.concludes(occupied[cell]))) {
        const missed = home.filter((cell) => view.concludes(not(occupied[cell])));
        if (missed.length > 0)
          return `no place that is left for ${name} covers ${view.name(missed, "or")}, so ${view.claim}`;
      }
      return more === 1
        ? `${start} ${spots.length} places left${listing(spots)}. ${inAll(spots.length)}, ${view.claim}`
        : `${start} ${spots.length} places left${listing(spots, "; ")}. Whichever they take, ${view.claim}`;
    },
    broken(view) {
      if (places.length === 0) return kind.misfit?.() ?? `the grid has no place for ${name}`;
      const more = Math.max(1, missingOf(kind, view));
      const spots = openOf(places, view).map((place) => spotOf(board, place));
      const start = `${proviso(view)}${wanted(more)} ${more === 1 ? "has" : "have"}`;
      if (spots.length === 0 || more === 1) return `${start} no place left`;
      const left = `only ${inWords(spots.length)} place${spots.length === 1 ? "" : "s"} left${listing(spots, "; ")}`;
      return `${start} ${left}${spots.length < more ? "" : ", and too many of those are in each other's way"}`;
    },
  };
}

/** The words for there being no more pieces of a kind than it has. */
function noMoreWords({ board }: Pieces, { noun, count, places }: PieceKind): Instance {
  const placed = ({ knows }: Position): string[] =>
    places.flatMap((place) => (knows(place.isDrawn) ? spotOf(board, place) : []));
  const all = count === 1 ? `the ${noun()} is` : `${count === 2 ? "both" : `all ${inWords(count)}`} ${noun()}s are`;
  return {
    name: `the ${noun()}${count === 1 ? " being placed" : "s being all placed"}`,
    technique: TECHNIQUES.glance,
    propagatesFully: true,
    clash: "be one too many",
    explain(view) {
      const out = places.filter(({ used }) => view.concludes(not(used)));
      return `${all} placed${listing(placed(view), "; ")}, so ${out.length > 0 ? ruledOutWords(board, out) : view.claim}`;
    },
    broken: (view) =>
      `there are ${inWords(placed(view).length)} ${noun()}s${listing(placed(view), "; ", MOST_PLACED_LISTED)}, where there may be only ${inWords(count)}`,
  };
}
