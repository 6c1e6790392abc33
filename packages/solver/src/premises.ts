import type { Engine, Literal } from "@gp/engine";
import type { Cell } from "@gp/grid";

/** Something that a deduction can rest on. */
export type Premise =
  | { readonly kind: "rule"; readonly name: string }
  | { readonly kind: "clue"; readonly field: string; readonly index: number }
  | { readonly kind: "region"; readonly cells: readonly Cell[] };

/** Gives each premise one literal, however often a model names it. */
export class Premises {
  readonly byLiteral = new Map<Literal, Premise>();
  private readonly byName = new Map<string, Literal>();

  literalFor(premise: Premise, engine: Engine): Literal {
    const name = JSON.stringify(premise);
    const literal = this.byName.get(name) ?? engine.newVariable();
    this.byName.set(name, literal);
    this.byLiteral.set(literal, premise);
    return literal;
  }
}
