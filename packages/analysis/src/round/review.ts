import type { Heading } from "@gp/genre";
import { EFFORT_PER_POINT } from "../reasoning/effort.js";
import type { Audit } from "./audit.js";

/** What only the whole round shows of one of its puzzles. */
export interface Review {
  /** The index of an earlier puzzle that is the same, be it turned or mirrored. */
  readonly repeats?: number | undefined;
  /** Its share of the round's total, by effort. An estimate. */
  readonly estimatedPoints?: number | undefined;
}

/** As in the Grand Prix. */
const POINTS_PER_MINUTE = 10;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Whole numbers in proportion to some weights, each at least 1, that add up to the total where that allows it. */
function sharedOut(total: number, weights: readonly number[]): number[] {
  const exact = weights.map((weight) => (total * weight) / sum(weights));
  const shares = exact.map((share) => Math.max(1, Math.floor(share)));
  const shortfall = (index: number): number => exact[index] - shares[index];
  for (let left = Math.round(total) - sum(shares); left !== 0 && shares.length > 0; left -= Math.sign(left)) {
    const [index] = [...shares.keys()]
      .filter((each) => left > 0 || shares[each] > 1)
      .sort((one, other) => Math.sign(left) * (shortfall(other) - shortfall(one)));
    if (index === undefined) break;
    shares[index] += Math.sign(left);
  }
  return shares;
}

/**
 * Compares the audits of a round's puzzles. Those that lack points share what the others leave of the heading's total.
 * Without one, they are paid at the others' rate for their effort, and failing that share ten points a minute.
 */
export function reviewRound(
  audits: readonly Partial<Pick<Audit, "fingerprint" | "effort" | "points">>[],
  { points: total, minutes }: Heading = {},
): Review[] {
  const graded = audits.filter(({ effort }) => effort !== undefined);
  const [paid, unpaid] = [true, false].map((has) => graded.filter(({ points }) => (points !== undefined) === has));
  const effortsOf = (some: typeof audits): number[] => some.map(({ effort = 0 }) => Math.max(1, effort));
  const pointsIn = (some: typeof audits): number => sum(some.map(({ points = 0 }) => points));
  const rate = paid.length > 0 ? pointsIn(paid) / sum(effortsOf(paid)) : 1 / EFFORT_PER_POINT;
  const planned = total ?? (paid.length === 0 && minutes ? POINTS_PER_MINUTE * minutes : undefined);
  const left = planned === undefined ? rate * sum(effortsOf(unpaid)) : planned - pointsIn(audits);
  const [ofPaid, ofUnpaid] = [sharedOut(pointsIn(paid), effortsOf(paid)), sharedOut(left, effortsOf(unpaid))];
  const firsts = new Map(audits.map(({ fingerprint }, index) => [fingerprint, index] as const).reverse());
  return audits.map((audit, index) => {
    const first = firsts.get(audit.fingerprint);
    return {
      repeats: audit.fingerprint !== undefined && first !== index ? first : undefined,
      estimatedPoints: ofPaid[paid.indexOf(audit)] ?? ofUnpaid[unpaid.indexOf(audit)],
    };
  });
}
