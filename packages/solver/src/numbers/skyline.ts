import { requireAccepted, requireAcceptedIfSmall } from "../choices/automaton.js";
import type { Choice } from "../choices/choice.js";
import { type Automaton, REJECT } from "../choices/diagram.js";
import type { Place } from "../instance.js";
import type { Model } from "../model.js";
import { leaningOn } from "./leaning.js";

export interface SkylineOptions {
  /** Its name is that of the clue: `the 3 above column 2`. */
  readonly place?: Place;
  /** The rule that keeps the heights in the line different, if there is one. Hints and the search then lean on it. */
  readonly distinctBy?: string;
}

/** Past this, there are too many sets of heights to remember. */
const MOST_HEIGHTS = 9;
const MOST_ARCS = 100_000;

/** So many of the heights are seen from the start of the line, where each hides those behind it that are no taller. */
export function requireSkyline(
  model: Model,
  line: readonly Choice<number>[],
  count: number,
  { place, distinctBy }: SkylineOptions = {},
): void {
  if (line.length === 0) {
    model.count([], count);
    return;
  }
  const heights = [...new Set(line.flatMap(({ values }) => values))].sort((one, other) => one - other);
  const ranks = line.map(({ values }) => values.map((value) => heights.indexOf(value)));
  const isFull = heights.length === line.length;

  /** A state is a tally of the heights so far, and the number seen. The tally is their set, or the rank above the tallest. */
  const seeing = (remembers: boolean): Automaton => ({
    start: 0,
    next(state, option, position) {
      const rank = ranks[position][option];
      const before = state % (count + 1);
      const tally = (state - before) / (count + 1);
      if (remembers && (tally >> rank) & 1) return REJECT;
      const floor = remembers ? 32 - Math.clz32(tally) : tally;
      const seen = before + Number(rank >= floor);
      const taller = heights.length - Math.max(floor, rank + 1);
      if (seen > count || seen + Math.min(taller, line.length - 1 - position) < count) return REJECT;
      if (remembers && isFull && seen === count && taller > 0) return REJECT;
      return (remembers ? tally | (1 << rank) : heights.length - taller) * (count + 1) + seen;
    },
  });
  const alone = (): boolean => requireAccepted(model, line, seeing(false));
  function withoutRepeats(): boolean {
    if (count !== 1 || !isFull)
      return heights.length <= MOST_HEIGHTS && requireAcceptedIfSmall(model, line, seeing(true), MOST_ARCS);
    model.require(line[0].is(heights[heights.length - 1]));
    return true;
  }
  model.instance(
    () => model.teaching.numbers.skylineWords(place, line, count, heights, distinctBy !== undefined),
    () => (distinctBy === undefined ? alone() : leaningOn(model, distinctBy, withoutRepeats, alone)),
  );
  // Each that is seen after a cell is taller than it, which limits the first few cells.
  model.pattern(() =>
    model.instance(
      () => model.teaching.numbers.headroomWords(place, line, count, heights),
      () => {
        line.slice(0, Math.max(0, count - 1)).forEach(({ literals }, position) => {
          for (const literal of literals.filter(
            (_, option) => ranks[position][option] > heights.length - count + position,
          ))
            model.forbid(literal);
        });
      },
    ),
  );
}
