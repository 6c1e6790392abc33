import type { GenreRules, RulesDefinition } from "./contract.js";
import { defineRules } from "./define-rules.js";
import type { Fields } from "./format/fields/field.js";
import type { Puzzle, Violation } from "./puzzle.js";

/** What a variant changes in the rules of its base. */
export interface RulesVariant<P extends Puzzle, S>
  extends Partial<Pick<RulesDefinition<P, S>, "name" | "aliases" | "example" | "maxSide" | "draw" | "cluesOf">> {
  readonly id: string;
  /** The rules that it adds. One with the name of a dropped rule replaces it. */
  readonly rules: Readonly<Record<string, string>>;
  /** The rules of the base that it drops. */
  readonly without?: readonly string[];
  /** The rules of the base that a clue may now break. Its own rules say when, by `model.clueHolds`. */
  readonly optional?: readonly string[];
  /** The fields that it adds, or replaces. */
  readonly fields?: Partial<Fields<P>>;
  /** Checks the added rules alone. */
  validate(puzzle: P, solution: S): Iterable<Violation>;
}

/** A genre's rules with some added, dropped or replaced. Where it adds fields, `Extended` is its kind of puzzle. */
export function variantRules<P extends Puzzle, S, Extended extends P = P>(
  base: GenreRules<P, S>,
  changes: Partial<RulesVariant<Extended, S>> & { readonly id: string },
): GenreRules<Extended, S> {
  const definition = base.definition as unknown as RulesDefinition<Extended, S>;
  const { id, without = [], optional = [] } = changes;
  const lifted = [...without, ...optional];
  for (const rule of lifted) {
    if (!Object.hasOwn(definition.rules, rule))
      throw new Error(`${id} drops "${rule}", but ${base.id} has no such rule`);
    if (definition.inherent?.includes(rule)) throw new Error(`${id} drops "${rule}", but ${base.id} is built on it`);
  }
  if (Object.keys(changes.rules ?? {}).length > 0 && !changes.validate)
    throw new Error(`${id} adds a rule, but nothing to validate it`);
  const stillBroken = ({ alsoBreaks, ...violation }: Violation): Violation[] => {
    if (!lifted.includes(violation.rule)) return [alsoBreaks ? { ...violation, alsoBreaks } : violation];
    return alsoBreaks && !lifted.includes(alsoBreaks) ? [{ ...violation, rule: alsoBreaks }] : [];
  };
  const kept = Object.entries(definition.rules).filter(([rule]) => !without.includes(rule));
  return defineRules({
    ...definition,
    id,
    name: changes.name ?? id,
    aliases: changes.aliases,
    example: changes.example,
    maxSide: changes.maxSide ?? definition.maxSide,
    rules: { ...Object.fromEntries(kept), ...changes.rules },
    // Links know a variant that is drawn like its base by the very same fields.
    fields: changes.fields ? { ...definition.fields, ...changes.fields } : definition.fields,
    draw: changes.draw ?? definition.draw,
    cluesOf: changes.cluesOf ?? definition.cluesOf,
    validate: (puzzle, solution) => [
      ...[...definition.validate(puzzle, solution)].flatMap(stillBroken),
      ...(changes.validate?.(puzzle, solution) ?? []),
    ],
  });
}
