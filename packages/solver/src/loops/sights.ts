import { type Literal, not, type Propagator, type Search } from "@gp/engine";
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

/** Some clues that have patterns. */
export interface Figure {
  readonly field: string;
  readonly cells: readonly Cell[];
  /** Its patterns, which like figures share. Their literals are only places in `literals`. */
  readonly shape: readonly Sight[];
  /** Each literal that bears on it, followed by its negation. */
  readonly literals: readonly Literal[];
  name(): string;
  /** The same patterns in its own literals and words. */
  sights(): readonly Sight[];
}

/** The `shape` and `literals` of a figure that is like no other. */
export function shapeOf(sights: readonly Sight[]): Pick<Figure, "shape" | "literals" | "sights"> {
  const literals = sights
    .flatMap(({ when, marks }) => [...when, ...marks])
    .flatMap((literal) => [literal, not(literal)]);
  const places = (some: readonly Literal[]): number[] => some.map((literal) => literals.indexOf(literal));
  const shape = sights.map((sight) => ({ ...sight, when: places(sight.when), marks: places(sight.marks) }));
  return { shape, literals, sights: () => sights };
}

/**
 * States a figure's patterns as one instance, under its clues. They only work forwards, as a clause that is read
 * backwards would need a sentence of its own, and is no longer the pattern.
 */
export function stateSights(model: Model, figure: Figure, from = 0): void {
  if (from < figure.cells.length)
    model.clue(figure.field, figure.cells[from], () => stateSights(model, figure, from + 1));
  else
    model.instance(
      () => sightWords(figure),
      () => model.propagator((search, guard) => new Sights(search, guard, figure)),
    );
}

class Sights implements Propagator {
  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly figure: Figure,
  ) {
    for (const literal of figure.literals) search.watch(literal);
  }

  private holdAll(places: readonly number[]): boolean {
    for (const place of places) if (!this.search.isTrue(this.figure.literals[place])) return false;
    return true;
  }

  propagate(): void {
    const { search, guard } = this;
    const { shape, literals } = this.figure;
    if (!search.isTrue(guard)) return;
    for (const { when, marks } of shape) {
      if (!this.holdAll(when) || this.holdAll(marks)) continue;
      const causes = [guard, ...when.map((place) => literals[place])];
      for (const place of marks) if (!search.failed) search.imply(literals[place], causes);
    }
  }
}

function sightWords({ cells, name, shape, literals, sights }: Figure): Instance {
  const cited = ({ uses, knows }: View): Sight[] => {
    const all = sights();
    return [uses, knows].flatMap((holds) => all.filter(({ when }) => when.every(holds)));
  };
  return {
    name: name(),
    cells,
    propagatesFully: true,
    technique({ knows }) {
      const isKnown = (place: number): boolean => knows(literals[place]);
      return (shape.find(({ when, marks }) => when.every(isKnown) && !marks.every(isKnown)) ?? shape[0]).technique;
    },
    explain(view) {
      const seen = cited(view);
      const sight = seen.find(({ marks }) => marks.some(view.concludes)) ?? seen[0];
      return sight && `${sight.reason()}, so ${view.claim}`;
    },
    broken(view) {
      const failed = (sight: Sight): Literal[] => sight.marks.map(not).filter(view.knows);
      const seen = cited(view);
      const sight = seen.find((each) => failed(each).length > 0) ?? seen[0] ?? sights()[0];
      const clash = view.say(failed(sight).slice(0, 1));
      return `${sight.reason()}, ${clash ? `yet ${clash}` : "and a line would then branch"}`;
    },
  };
}
