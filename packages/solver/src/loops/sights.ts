import { type Literal, not } from "@gp/engine";
import type { Cell } from "@gp/grid";
import type { Instance, Technique, View } from "../instance.js";
import type { Model } from "../model.js";

/** A pattern as people know it: on seeing all of `when`, they mark all of `marks`. */
export interface Sight {
  readonly when: readonly Literal[];
  readonly marks: readonly Literal[];
  readonly technique: Technique;
  reason(): string;
}

/** Some clues that have patterns. `name` can start a sentence. */
export interface Figure {
  readonly field: string;
  readonly cells: readonly Cell[];
  name(): string;
}

/**
 * States some patterns as one instance, under the clues that they rest on. They only work forwards, as a clause that
 * is read backwards would need a sentence of its own, and is no longer the pattern.
 */
export function stateSights(model: Model, figure: Figure, all: readonly Sight[]): void {
  const sights = all.filter(({ when }) => !when.some((literal) => model.rulesOut(literal)));
  if (sights.length === 0) return;
  const state = (): void =>
    model.propagator((search, guard) => {
      for (const literal of new Set(sights.flatMap(({ when, marks }) => [...when, ...marks])))
        search.watchBoth(literal);
      return {
        propagate() {
          if (!search.isTrue(guard)) return;
          for (const { when, marks } of sights) {
            if (!when.every((literal) => search.isTrue(literal))) continue;
            for (const mark of marks) if (!search.failed && !search.isTrue(mark)) search.imply(mark, [guard, ...when]);
          }
        },
      };
    });
  const under = ([cell, ...rest]: readonly Cell[]): void =>
    cell === undefined
      ? model.instance(() => sightWords(figure, sights), state)
      : model.clue(figure.field, cell, () => under(rest));
  under(figure.cells);
}

function sightWords({ cells, name }: Figure, sights: readonly Sight[]): Instance {
  const seen = (holds: (literal: Literal) => boolean): Sight[] => sights.filter(({ when }) => when.every(holds));
  const cited = ({ uses, knows }: View): Sight[] => [...seen(uses), ...seen(knows)];
  return {
    name: name(),
    cells,
    propagatesFully: true,
    technique: ({ knows }) => (seen(knows).find(({ marks }) => !marks.every(knows)) ?? sights[0]).technique,
    explain(view) {
      const sight = cited(view).find(({ marks }) => marks.some(view.concludes)) ?? cited(view)[0];
      return sight && `${sight.reason()}, so ${view.claim}`;
    },
    broken(view) {
      const failed = (sight: Sight): Literal[] => sight.marks.filter((mark) => view.knows(not(mark)));
      const sight = cited(view).find((each) => failed(each).length > 0) ?? cited(view)[0] ?? sights[0];
      const clash = view.say(failed(sight).slice(0, 1).map(not));
      return `${sight.reason()}, ${clash ? `yet ${clash}` : "and a line would then branch"}`;
    },
  };
}
