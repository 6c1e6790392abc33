import { type Engine, type Literal, not } from "@gp/engine";
import type { Cell } from "@gp/grid";
import type { Instance, Notion } from "./instance.js";

/** Something that a deduction can rest on. */
export type Premise =
  | { readonly kind: "rule"; readonly name: string }
  | { readonly kind: "clue"; readonly field: string; readonly index: number }
  | { readonly kind: "region"; readonly cells: readonly Cell[] };

/** The constraints of one instance. */
export interface Entry {
  /** Absent where the model gave it no words. */
  readonly describe?: (() => Instance) | undefined;
  /** For each set of premises that some of its constraints stand under, the literal that switches those on. */
  readonly parts: Map<string, { readonly guard: Literal; readonly premises: readonly Literal[] }>;
  /** The literals in its constraints. */
  readonly scope: Set<Literal>;
}

export const newEntry = (describe?: () => Instance): Entry => ({ describe, parts: new Map(), scope: new Set() });

/** What a model that keeps its premises notes down for analysis. */
export class Ledger {
  readonly premises = new Map<Literal, Premise>();
  readonly entries: Entry[] = [];
  readonly notions = new Map<Literal, () => Notion>();
  /** For a defined variable, the literals that it is made of. */
  readonly inputs = new Map<Literal, readonly Literal[]>();
  readonly nouns = new Map<readonly Literal[], string>();
  private readonly premisesByName = new Map<string, Literal>();
  private readonly premisesSeen = new Map<Premise, Literal>();
  private readonly entriesByPlace = new Map<string, Entry>();
  private latest: { premises: readonly Premise[]; entry: Entry; guard: Literal } | undefined;

  constructor(private readonly engine: Engine) {}

  /** Gives each premise one literal, however often a model names it. */
  literalFor(premise: Premise): Literal {
    const seen = this.premisesSeen.get(premise);
    if (seen !== undefined) return seen;
    const name = JSON.stringify(premise);
    const literal = this.premisesByName.get(name) ?? this.engine.newVariable();
    this.premisesSeen.set(premise, literal);
    this.premisesByName.set(name, literal);
    this.premises.set(literal, premise);
    return literal;
  }

  /** The instance of a constraint, and its guard. Constraints come in runs that share both. */
  placeFor(premises: readonly Premise[], own: Entry | undefined): { entry: Entry; guard: Literal } {
    if (this.latest?.premises !== premises || this.latest.entry !== own) {
      const literals = premises.map((premise) => this.literalFor(premise));
      const entry = own ?? this.entryFor(literals);
      this.latest = { premises, entry, guard: this.guardFor(entry, literals) };
    }
    return this.latest;
  }

  /** Constraints with no words share an instance if they have one clue or region, and otherwise have one each. */
  private entryFor(premises: readonly Literal[]): Entry {
    if (premises.every((literal) => this.premises.get(literal)?.kind === "rule")) return newEntry();
    const entry = this.entriesByPlace.get(`${premises}`) ?? newEntry();
    this.entriesByPlace.set(`${premises}`, entry);
    return entry;
  }

  /** The literal that is true when all the premises are, and that analysis can also assume by itself. */
  private guardFor(entry: Entry, premises: readonly Literal[]): Literal {
    const known = entry.parts.get(`${premises}`);
    if (known) return known.guard;
    const guard = this.engine.newVariable();
    this.engine.addClause([...premises.map(not), guard]);
    if (entry.parts.size === 0) this.entries.push(entry);
    entry.parts.set(`${premises}`, { guard, premises });
    return guard;
  }
}
