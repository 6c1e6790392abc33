import { leaningOn, type Model, requireTuple } from "@gp/solver";
import { Bound } from "./bounds.js";
import { fillingsOf } from "./fillings.js";
import type { Line } from "./lines.js";
import { boundWords, fillingWords } from "./words.js";

/** A line is true. Its fillings are listed where they are few enough, and otherwise its result is kept within bounds. */
export function requireEquation(model: Model, line: Line): void {
  const { terms, relation } = line;
  function byFillings(): boolean {
    const open = terms.map(({ values, literals }) => values.filter((_, index) => !model.rulesOut(literals[index])));
    const fillings = fillingsOf(line, open);
    if (!fillings) return false;
    model.instance(
      () => fillingWords(line, fillings),
      () => requireTuple(model, terms, fillings),
    );
    return true;
  }
  function byBounds(): void {
    // Trying a number fixes its cell in one step, where ruling numbers out would weigh the line again for each.
    for (const { literals } of terms) for (const literal of literals) model.tryFirst(literal);
    model.each(
      ([1, -1] as const).filter((side) => !relation.includes(side > 0 ? "<" : ">")),
      (side) => boundWords(line, side),
      (side) => model.propagator((search, guard) => new Bound(search, guard, terms, line, side)),
    );
  }
  leaningOn(model, "each-once", byFillings, byBounds);
}
