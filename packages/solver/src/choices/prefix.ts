import { type Literal, not, type Propagator, type Search } from "@gp/engine";
import type { Choice } from "./choice.js";
import { type Automaton, REJECT } from "./diagram.js";

/** Runs an automaton along the decided start of a line, and rules out the values that it would reject next. */
export class Prefix implements Propagator {
  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly line: readonly Choice<unknown>[],
    private readonly automaton: Automaton,
  ) {
    for (const { literals } of line) for (const literal of literals) search.watch(literal);
  }

  propagate(): void {
    const { search, line, automaton } = this;
    if (!search.isTrue(this.guard)) return;
    const causes = [this.guard];
    for (let position = 0, state = automaton.start; position < line.length; position++) {
      const { literals } = line[position];
      const chosen = literals.findIndex((literal) => search.isTrue(literal));
      if (chosen < 0) {
        literals.forEach((literal, option) => {
          if (automaton.next(state, option, position) === REJECT) search.imply(not(literal), causes);
        });
        return;
      }
      causes.push(literals[chosen]);
      state = automaton.next(state, chosen, position);
      if (state !== REJECT) continue;
      search.fail(causes);
      return;
    }
  }
}
