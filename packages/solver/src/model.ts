import { Engine, type EngineOptions, FALSE, type Literal, not, type Propagator, type Search, TRUE } from "@gp/engine";
import { type Cell, times } from "@gp/grid";
import { type Premise, Premises } from "./premises.js";

export interface ModelOptions extends EngineOptions {
  /** Puts each rule, clue and region behind a literal of its own, to be assumed, instead of folding it in. */
  readonly keepPremises?: boolean | undefined;
}

/** The names that a genre's model may use. */
interface Names {
  readonly id: string;
  readonly rules: Readonly<Record<string, string>>;
  readonly fields: ReadonlyMap<string, unknown>;
}

/** An exact number, or the bounds of one. */
export type Amount = number | { readonly min?: number; readonly max?: number };

/**
 * The constraints of one puzzle. Requirements count only under the `rule`, `clue`, `region` and `when` blocks
 * around them; definitions (`and`, `or`, `xor`) always hold.
 */
export class Model {
  /** True where the clues are folded in, so that a model may leave out whatever they rule out. */
  readonly foldsClues: boolean;
  private readonly guards = new Premises();
  private guard: Literal = TRUE;
  private names: Names | undefined;

  constructor(
    options: ModelOptions = {},
    readonly engine: Engine = new Engine(),
  ) {
    engine.reset(options);
    this.foldsClues = !options.keepPremises;
  }

  /** With `keepPremises`: every premise, by the literal that switches it on. */
  get premises(): ReadonlyMap<Literal, Premise> {
    return this.guards.byLiteral;
  }

  boolean(): Literal {
    return this.engine.newVariable();
  }

  booleans(count: number): Literal[] {
    return times(count, () => this.engine.newVariable());
  }

  /** Whether `literal` is certain already. Use it to leave out what cannot happen. */
  knows(literal: Literal): boolean {
    return this.engine.knows(literal);
  }

  rulesOut(literal: Literal): boolean {
    return this.engine.knows(not(literal));
  }

  /** Lets the propagators say what they can so far, which `knows` then knows too. Clauses and sums need no asking. */
  settle(): void {
    if (this.engine.assume(TRUE)) this.engine.retract();
  }

  /** While `body` runs, a rule or a field that the genre lacks is an error. */
  within<T>(genre: Names, body: () => T): T {
    const outer = this.names;
    this.names = genre;
    const result = body();
    this.names = outer;
    return result;
  }

  private unknown(kind: string, name: string, known: Iterable<string>): Error {
    return new Error(
      `the model of ${this.names?.id} names the ${kind} "${name}", but it has only: ${[...known].join(", ")}`,
    );
  }

  /** The requirements in `body` belong to the rule that the validator knows by this name. */
  rule(name: string, body: () => void): void {
    if (this.names && !Object.hasOwn(this.names.rules, name))
      throw this.unknown("rule", name, Object.keys(this.names.rules));
    if (this.foldsClues) body();
    else this.given({ kind: "rule", name }, body);
  }

  /** The requirements in `body` go when the clue at `index` of the puzzle's `field` is dropped. */
  clue(field: string, index: number, body: () => void): void {
    this.checkField(field);
    if (this.foldsClues) body();
    else this.given({ kind: "clue", field, index }, body);
  }

  private checkField(field: string): void {
    if (this.names?.fields.has(field) === false) throw this.unknown("field", field, this.names.fields.keys());
  }

  /** A `clue` block for each entry of a field that is not empty. */
  clues<T>(field: string, entries: readonly (T | null)[], body: (entry: T, index: number) => void): void {
    this.checkField(field);
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index];
      if (entry !== null) this.clue(field, index, () => body(entry, index));
    }
  }

  /** The requirements in `body` concern one part of the layout, which an explanation can then point to. */
  region(cells: readonly Cell[], body: () => void): void {
    if (this.foldsClues) body();
    else this.given({ kind: "region", cells }, body);
  }

  private given(premise: Premise, body: () => void): void {
    this.when(this.guards.literalFor(premise, this.engine), body);
  }

  /** The requirements in `body` hold wherever `condition` does. */
  when(condition: Literal, body: () => void): void {
    const outer = this.guard;
    this.guard = outer === TRUE ? condition : this.and([outer, condition]);
    if (this.guard !== FALSE) body();
    this.guard = outer;
  }

  /** The requirements in `body` hold whatever blocks are around it: for those that only say what variables mean. */
  define<T>(body: () => T): T {
    const outer = this.guard;
    this.guard = TRUE;
    const result = body();
    this.guard = outer;
    return result;
  }

  /**
   * The requirements in `body` follow from the others and only speed the search, so they are stated once it has met
   * so many conflicts. Most puzzles are solved before it would pay. Hints get them at once.
   */
  ifHard(conflicts: number, body: () => void): void {
    const { guard } = this;
    if (this.foldsClues) this.engine.defer(conflicts, () => this.when(guard, body));
    else body();
  }

  require(literal: Literal): void {
    this.engine.addClause([literal], this.guard);
  }

  /** At least one is true. */
  requireAny(literals: readonly Literal[]): void {
    this.engine.addClause(literals, this.guard);
  }

  /** They are not all true. */
  forbid(...literals: Literal[]): void {
    for (let index = 0; index < literals.length; index++) literals[index] = not(literals[index]);
    this.engine.addClause(literals, this.guard);
  }

  implies(condition: Literal, consequence: Literal): void {
    if (this.guard === TRUE) this.engine.addImplication(condition, consequence);
    else this.engine.addClause([not(condition), consequence], this.guard);
  }

  impliesAny(condition: Literal, consequences: readonly Literal[]): void {
    if (this.guard === TRUE) this.engine.addClause(consequences, condition);
    else this.engine.addClause([not(condition), ...consequences], this.guard);
  }

  same(one: Literal, other: Literal): void {
    this.implies(one, other);
    this.implies(other, one);
  }

  /** So many of the literals are true. */
  count(literals: readonly Literal[], amount: Amount): void {
    this.sum(literals, undefined, amount);
  }

  /** The weights of the true literals add up to so much. Weights are whole numbers of either sign. */
  sum(literals: readonly Literal[], weights: readonly number[] | undefined, amount: Amount): void {
    const min = typeof amount === "number" ? amount : amount.min;
    const max = typeof amount === "number" ? amount : amount.max;
    if (max !== undefined) this.engine.addAtMost(literals, max, weights, this.guard);
    if (min !== undefined) this.engine.addAtLeast(literals, min, weights, this.guard);
  }

  /** A constraint written as code. It may act only while `guard` is true, and must give `guard` among its causes. */
  propagator(create: (search: Search, guard: Literal) => Propagator): void {
    const { guard } = this;
    this.engine.addPropagator((search) => {
      search.watch(guard, GUARD_TAG);
      return create(search, guard);
    });
  }

  /** A literal that is true exactly when all of these are. */
  and(literals: readonly Literal[]): Literal {
    return not(this.or(literals.map(not)));
  }

  /** A literal that is true exactly when any of these is. */
  or(literals: readonly Literal[]): Literal {
    const { engine } = this;
    const open: Literal[] = [];
    for (const literal of literals) {
      if (engine.knows(literal)) return TRUE;
      if (!engine.knows(not(literal))) open.push(literal);
    }
    if (open.length < 2) return open.length === 0 ? FALSE : open[0];
    const some = engine.newVariable();
    for (const literal of open) engine.addImplication(literal, some);
    engine.addClause(open, some);
    return some;
  }

  /** A literal that is true exactly when these two differ. */
  xor(one: Literal, other: Literal): Literal {
    if (this.knows(one)) return not(other);
    if (this.rulesOut(one)) return other;
    if (this.knows(other)) return not(one);
    if (this.rulesOut(other)) return one;
    const differ = this.boolean();
    this.define(() => this.requireEven(one, other, differ));
    return differ;
  }

  /** None or two of the three are true. */
  requireEven(first: Literal, second: Literal, third: Literal): void {
    this.requireAny([not(first), second, third]);
    this.requireAny([first, not(second), third]);
    this.requireAny([first, second, not(third)]);
    this.requireAny([not(first), not(second), not(third)]);
  }
}

/** The tag with which a propagator's `notice` hears that its guard has turned true. */
export const GUARD_TAG = -1;
