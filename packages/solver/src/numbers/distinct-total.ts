import { requireAcceptedIfSmall } from "../choices/automaton.js";
import type { Choice } from "../choices/choice.js";
import { type Automaton, REJECT } from "../choices/diagram.js";
import { requireAllDifferent } from "../choices/each.js";
import type { Model } from "../model.js";
import { DistinctSets } from "./distinct-sets.js";
import { leaningOn } from "./leaning.js";
import { setsOf } from "./set-bits.js";
import { requireTotal } from "./total.js";
import type { NumberPlace } from "./total-words.js";

export interface DistinctTotalOptions {
  readonly place?: NumberPlace;
  /** The rule that already keeps the numbers different. Without one, this word does. */
  readonly distinctBy?: string;
}

/** Past this, there are too many sets of values to go through. */
const MOST_VALUES = 16;
const MOST_ARCS = 100_000;
const CONFLICTS_BEFORE_DIAGRAM = 100;

/** Different numbers add up to `total`, as in a Kakuro run. It knows that 17 in two cells is 8 and 9. */
export function requireDistinctTotal(
  model: Model,
  terms: readonly Choice<number>[],
  total: number,
  { place, distinctBy }: DistinctTotalOptions = {},
): void {
  const bySets = (): boolean => {
    const isUniform = terms.every(({ values }) => values === terms[0].values);
    const values = isUniform ? terms[0]?.values : [...new Set(terms.flatMap((term) => term.values))];
    if (!values || values.length > MOST_VALUES) return false;
    const sets = setsOf(values, terms.length, total);
    const byDiagram = (): boolean =>
      requireAcceptedIfSmall(model, terms, setsAutomaton(terms, values, sets), MOST_ARCS);
    if (!isUniform || !model.foldsClues) return byDiagram();
    const literals = terms.map((term) => term.literals);
    model.propagator((search, guard) => new DistinctSets(search, guard, literals, sets));
    // For two terms, the sets show all that a diagram would.
    if (terms.length > 2) model.ifHard(CONFLICTS_BEFORE_DIAGRAM, byDiagram);
    return true;
  };
  const alone = (): void => requireTotal(model, terms, total);
  let isStated = false;
  model.instance(
    () => model.teaching.numbers.totalWords(place, terms, total, true),
    () => {
      if (distinctBy !== undefined) leaningOn(model, distinctBy, bySets, alone);
      else if (bySets()) isStated = true;
      else alone();
    },
  );
  // Hints tell a plain repeat apart from the sets.
  if (distinctBy === undefined && (!isStated || model.ledger)) requireAllDifferent(model, terms, place);
}

/** Its state has a bit for each value that is used, and it goes on only while those are part of one of the sets. */
function setsAutomaton(
  terms: readonly Choice<number>[],
  values: readonly number[],
  sets: readonly number[],
): Automaton {
  const bits = terms.map((term) => term.values.map((value) => 1 << values.indexOf(value)));
  return {
    start: 0,
    next(used, option, position) {
      const next = used | bits[position][option];
      if (next !== used) for (const set of sets) if ((set & next) === next) return next;
      return REJECT;
    },
  };
}
