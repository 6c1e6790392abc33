import { not } from "@gp/engine";
import type { Choice } from "../choices/choice.js";
import { inWords, placeOf } from "../choices/site.js";
import { counted, type Instance, type Place, type Position, TECHNIQUES, type Technique } from "../instance.js";
import { byCases, inEachCase, MOST_LISTED, recall, valuesLeft } from "./cases.js";
import { setsMaking } from "./sets.js";

/** The place that some numbers fill. */
export interface NumberPlace extends Place {
  /** What is counted when several numbers are: `coin`. Unless given, `cell`. */
  readonly term?: string;
}

const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

/** The words for a sum: what it still needs, and the sets of numbers that could make that. */
export function totalWords(
  place: NumberPlace | undefined,
  terms: readonly Choice<number>[],
  total: number,
  areDistinct = false,
): Instance & Required<Pick<Instance, "explain" | "broken">> & { technique(position: Position): Technique } {
  const { name, cells, term = "cell" }: NumberPlace = place ?? placeOf(terms);
  function survey(options: readonly number[][]) {
    const held = options.filter(({ length }) => length === 1).flat();
    const open = options
      .filter(({ length }) => length !== 1)
      .map((own) => (areDistinct ? own.filter((number) => !held.includes(number)) : own));
    const lack = total - sumOf(held);
    const besides =
      areDistinct && held.length > 0 && open.length > 1 ? ` besides its ${inWords(held.map(String))}` : "";
    const needs = `${name} needs ${lack}${held.length > 0 ? " more" : ""} from ${open.length === 1 ? `its last ${term}` : counted(open.length, term)}${besides}`;
    const [least, most] = [Math.min, Math.max].map((end) => sumOf(open.map((own) => end(...own))));
    return { held, open, lack, needs, least, most, sets: setsMaking(lack, open, areDistinct) };
  }
  return {
    name,
    ...(cells.length > 0 && { cells }),
    propagatesFully: true,
    technique(position) {
      const { open, sets } = survey(valuesLeft(terms, position));
      return open.length <= 1 ? TECHNIQUES.glance : byCases(sets?.length);
    },
    explain(view) {
      const { options, given } = recall(view, terms, (some) => survey(some).sets?.length);
      const { open, lack, needs, least, most, sets } = survey(options);
      if (open.length <= 1) return `${needs}, so ${view.claim}`;
      const start = `${needs}. ${given.replace("a", "A")}${given ? "that" : "That"}`;
      if (sets && sets.length <= MOST_LISTED) {
        const listing = inWords(sets.map((set) => set.join("+")).sort(), "or");
        // What is ruled out goes with the claim, unless it shortens the list.
        const unaided = survey(options.map((own, index) => (own.length === 1 ? own : [...terms[index].values])));
        if (given && unaided.sets?.length === sets.length)
          return `${needs}, which can only be ${listing}. ${given.replace("a", "A")}${view.claim}`;
        return `${start} can only be ${listing}${inEachCase(sets.length, view.claim)}`;
      }
      const isBeyond = (number: number, own: readonly number[]): boolean =>
        least - Math.min(...own) + number > lack || most - Math.max(...own) + number < lack;
      const isByBounds = terms.every((each, index) =>
        options[index].every((number) => !view.concludes(not(each.is(number))) || isBeyond(number, options[index])),
      );
      return isByBounds
        ? `${start} allows only ${lack - least < most - lack ? `${lack - least} above the least` : `${most - lack} below the most`} that they can make, so ${view.claim}`
        : `${start} can be made by ${sets?.length ?? "many"} sets. In all of them, ${view.claim}`;
    },
    broken(view) {
      const { options, aside } = recall(view, terms);
      const { held, open, lack, needs, least, most } = survey(options);
      const twice = held.find((number, index) => areDistinct && held.indexOf(number) < index);
      if (twice !== undefined) return `${name} has ${twice} twice`;
      if (open.length === 0) return `${name} adds up to ${total - lack}, not ${total}${aside}`;
      const pool = areDistinct ? [...new Set(open.flat())].sort((one, other) => one - other) : [];
      if (areDistinct && pool.length < open.length) return `${needs}, but they have too few numbers left${aside}`;
      const low = areDistinct ? Math.max(least, sumOf(pool.slice(0, open.length))) : least;
      const high = areDistinct ? Math.min(most, sumOf(pool.slice(-open.length))) : most;
      const limit = lack < low ? `at least ${low}` : lack > high ? `at most ${high}` : "";
      const they = open.length > 1 ? "they make" : "it makes";
      return `${needs}, ${limit ? `but ${they} ${limit}` : "which cannot be made"}${aside}`;
    },
  };
}
