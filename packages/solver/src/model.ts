import { Engine, type EngineOptions, FALSE, type Literal, not, TRUE } from "@gp/engine";
import { type Cell, times } from "@gp/grid";
import type { Instance, Notion } from "./instance.js";
import { type Entry, Ledger, newEntry, type Premise } from "./ledger.js";
import { type PropagatorMaker, post, type Statement } from "./statement.js";
import type { Teaching } from "./teaching.js";

export interface ModelOptions extends EngineOptions {
  /** Puts each rule, clue, region and instance behind a literal of its own, to be assumed, instead of folding it in. */
  readonly keepPremises?: boolean | undefined;
  /** @internal */
  readonly teaching?: Teaching | undefined;
  /** States the rules alone, with no shortcut, pattern or advice to the search. The solutions are the same. */
  readonly plain?: boolean | undefined;
}

/** The names that a genre's model may use. */
interface Names {
  readonly id: string;
  readonly rules: Readonly<Record<string, string>>;
  readonly fields: ReadonlyMap<string, unknown>;
}

/** An exact number, or the bounds of one. */
export type Amount = number | { readonly min?: number; readonly max?: number };

/** Takes a requirement in place of the model, with the premises and the condition that it stands under. */
export type Listener = (statement: Statement, premises: readonly Premise[], condition: Literal) => void;

/** What the blocks that are open do to a requirement. */
interface Context {
  readonly names?: Names;
  readonly dropped?: readonly string[];
  readonly listener?: Listener | undefined;
  readonly premises: readonly Premise[];
  readonly entry?: Entry | undefined;
}

const NO_PREMISES: ReadonlyMap<Literal, Premise> = new Map();

/**
 * The constraints of one puzzle. Requirements count only under the `rule`, `clue`, `region` and `when` blocks
 * around them; definitions (`and`, `or`, `xor`) always hold.
 */
export class Model {
  /** With `keepPremises`: what analysis needs to know of the model. */
  readonly ledger: Ledger | undefined;
  /** The requirements of optional rules, each with its clue and a literal that says it is met. */
  readonly clueParts: { readonly field: string; readonly index: number; readonly literal: Literal }[] = [];
  private readonly isPlain: boolean;
  private readonly taught: Teaching | undefined;
  private context: Context = { premises: [] };
  private condition: Literal = TRUE;
  /** Requirements go straight to the engine, and blocks need no record. */
  private isDirect: boolean;

  constructor(
    options: ModelOptions = {},
    readonly engine: Engine = new Engine(),
  ) {
    engine.reset(options);
    this.ledger = options.keepPremises ? new Ledger(engine) : undefined;
    this.isPlain = options.plain ?? false;
    this.taught = options.teaching;
    this.isDirect = !this.ledger;
  }

  /** @internal It is a model for hints. */
  get isTaught(): boolean {
    return this.taught !== undefined;
  }

  /** @internal For the words of an instance or a notion, and inside a `pattern`. */
  get teaching(): Teaching {
    if (!this.taught) throw new Error("only a model that is made with FOR_HINTS has words");
    return this.taught;
  }

  /** True where every rule and clue is sure to hold, so that a model may leave out whatever they rule out. */
  get foldsClues(): boolean {
    return this.isDirect && !this.isPlain && !this.context.dropped;
  }

  /** @internal No `when` block is open. */
  get isUnconditional(): boolean {
    return this.condition === TRUE;
  }

  /** With `keepPremises`: every premise, by the literal that switches it on. */
  get premises(): ReadonlyMap<Literal, Premise> {
    return this.ledger?.premises ?? NO_PREMISES;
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

  /** Counts some work, and throws at the deadline. A long loop that states nothing calls it. */
  spend(work: number): void {
    this.engine.spend(work);
  }

  private under<T>(change: Partial<Context>, body: () => T): T {
    const { context, isDirect } = this;
    this.context = { ...context, ...change };
    this.isDirect = !this.ledger && !this.context.listener;
    const result = body();
    this.context = context;
    this.isDirect = isDirect;
    return result;
  }

  /** While `body` runs, a rule or a field that the genre lacks is an error. */
  within<T>(genre: Names, body: () => T): T {
    return this.under({ names: genre }, body);
  }

  /** While `body` runs, the blocks of these rules are passed over, and so is every shortcut. */
  without<T>(rules: readonly string[], body: () => T): T {
    return this.under({ dropped: [...(this.context.dropped ?? []), ...rules] }, body);
  }

  /** While `body` runs, its requirements go to `listener`, which may `pass` one on to have it stated after all. */
  divert<T>(listener: (pass: Listener) => Listener, body: () => T): T {
    const pass: Listener = this.context.listener ?? ((...requirement) => this.record(...requirement));
    return this.under({ listener: listener(pass) }, body);
  }

  private unknown(kind: string, name: string, known: Iterable<string>): Error {
    return new Error(
      `the model of ${this.context.names?.id} names the ${kind} "${name}", but it has only: ${[...known].join(", ")}`,
    );
  }

  /** The requirements in `body` belong to the rule that the validator knows by this name. */
  rule(name: string, body: () => void): void {
    const { names, dropped } = this.context;
    if (names && !Object.hasOwn(names.rules, name)) throw this.unknown("rule", name, Object.keys(names.rules));
    if (dropped?.includes(name)) return;
    if (this.isDirect) body();
    else this.given({ kind: "rule", name }, body);
  }

  /** The requirements in `body` go when the clue at `index` of the puzzle's `field` is dropped. */
  clue(field: string, index: number, body: () => void): void {
    this.checkField(field);
    if (this.isDirect) body();
    else this.given({ kind: "clue", field, index }, body);
  }

  /** A literal that says the clue meets the rules that a variant has made `optional`. */
  clueHolds(field: string, index: number): Literal {
    return this.and(
      this.clueParts.flatMap((part) => (part.field === field && part.index === index ? part.literal : [])),
    );
  }

  private checkField(field: string): void {
    const { names } = this.context;
    if (names?.fields.has(field) === false) throw this.unknown("field", field, names.fields.keys());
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
    if (this.isDirect) body();
    else this.given({ kind: "region", cells }, body);
  }

  private given(premise: Premise, body: () => void): void {
    this.ledger?.literalFor(premise);
    this.under({ premises: [...this.context.premises, premise] }, body);
  }

  /** The requirements in `body` are one rule in one place, which hints speak of in these words. The outermost counts. */
  instance(describe: () => Instance, body: () => void): void {
    if (this.ledger && !this.context.entry) this.under({ entry: newEntry(describe) }, body);
    else body();
  }

  /** An `instance` for each item. */
  each<T>(
    items: readonly T[],
    describe: (item: T, index: number) => Instance,
    body: (item: T, index: number) => void,
  ): void {
    if (this.ledger) {
      items.forEach((item, index) => {
        this.instance(
          () => describe(item, index),
          () => body(item, index),
        );
      });
    } else for (let index = 0; index < items.length; index++) body(items[index], index);
  }

  /** Gives words to variables that a solver thinks in but does not draw, so that hints can reason about them. */
  notions(literals: readonly Literal[], describe: (index: number) => Notion): void {
    const { ledger } = this;
    if (ledger) literals.forEach((literal, index) => void ledger.notions.set(literal, () => describe(index)));
  }

  /** Has the vocabulary call a cell by this noun where its literal is true: `star`. It returns the literals. */
  call<Literals extends readonly Literal[]>(noun: string, literals: Literals): Literals {
    this.ledger?.nouns.set(literals, noun);
    return literals;
  }

  nounOf(literals: readonly Literal[]): string {
    return this.ledger?.nouns.get(literals) ?? "shaded cell";
  }

  /** The requirements in `body` hold wherever `condition` does. */
  when(condition: Literal, body: () => void): void {
    const outer = this.condition;
    this.condition = outer === TRUE ? condition : this.and([outer, condition]);
    if (this.condition !== FALSE) body();
    this.condition = outer;
  }

  /** The requirements in `body` hold whatever `when` blocks are around it. */
  regardless(body: () => void): void {
    const { condition } = this;
    this.condition = TRUE;
    body();
    this.condition = condition;
  }

  /** The requirements in `body` hold whatever blocks are around it: for those that only say what variables mean. */
  define<T>(body: () => T): T {
    const { condition, isDirect } = this;
    this.condition = TRUE;
    const result = isDirect ? body() : this.under({ premises: [], entry: undefined, listener: undefined }, body);
    this.condition = condition;
    return result;
  }

  /** `body` only speeds the search, and may lean on every rule and clue. Hints and variants that drop a rule do without. */
  shortcut(body: () => void): void {
    if (this.foldsClues) body();
  }

  /** `body` states what follows from the rules that it names, so that hints can tell it as one step. Solving does without. */
  pattern(body: () => void): void {
    if (this.taught && !this.isPlain && !this.context.dropped) body();
  }

  /**
   * The requirements in `body` follow from the others and only speed the search, so they are stated once it has met
   * so many conflicts. Most puzzles are solved before it would pay. Hints get them at once.
   */
  ifHard(conflicts: number, body: () => void): void {
    const { condition } = this;
    if (this.foldsClues) this.engine.defer(conflicts, () => this.when(condition, body));
    else this.pattern(body);
  }

  /** Has the search guess `literal` rather than its negation. The more eager, the sooner: 1 counts as one conflict does. */
  tryFirst(literal: Literal, eagerness = 0): void {
    if (!this.isPlain) this.engine.prefer(literal, eagerness);
  }

  private state(statement: Statement): void {
    const { listener, premises } = this.context;
    if (this.isDirect) post(this.engine, statement, this.condition);
    else if (listener) listener(statement, premises, this.condition);
    else this.record(statement, premises, this.condition);
  }

  private record(statement: Statement, premises: readonly Premise[], condition: Literal): void {
    const { ledger, engine } = this;
    if (!ledger || premises.length === 0) {
      post(engine, statement, condition);
      return;
    }
    const { entry, guard } = ledger.placeFor(premises, this.context.entry);
    entry.scope.add(condition);
    post(engine, statement, condition === TRUE ? guard : this.and([guard, condition]), (each) => entry.scope.add(each));
  }

  require(literal: Literal): void {
    this.requireAny([literal]);
  }

  /** At least one is true. */
  requireAny(literals: readonly Literal[]): void {
    if (this.isDirect) this.engine.addClause(literals, this.condition);
    else this.state({ anyOf: literals });
  }

  /** They are not all true. */
  forbid(...literals: Literal[]): void {
    for (let index = 0; index < literals.length; index++) literals[index] = not(literals[index]);
    this.requireAny(literals);
  }

  implies(condition: Literal, consequence: Literal): void {
    if (this.isDirect && this.condition === TRUE) this.engine.addImplication(condition, consequence);
    else this.requireAny([not(condition), consequence]);
  }

  impliesAny(condition: Literal, consequences: readonly Literal[]): void {
    if (this.isDirect && this.condition === TRUE) this.engine.addClause(consequences, condition);
    else this.requireAny([not(condition), ...consequences]);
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
    this.state({ literals, weights, min, max });
  }

  /** A constraint written as code. It may act only while `guard` is true, and must give `guard` among its causes. */
  propagator(create: PropagatorMaker): void {
    this.state({ create });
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
    this.ledger?.inputs.set(some, open);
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
    this.ledger?.inputs.set(differ, [one, other]);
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
