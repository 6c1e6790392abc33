import { type Literal, not, type Search, TRUE } from "@gp/engine";
import type { Model } from "./model.js";
import { GUARD_TAG, type PropagatorMaker, post, type Statement } from "./statement.js";

/** A literal that is true exactly when the requirements in `body` are met. They are not required. */
export function holds(model: Model, body: () => void): Literal {
  const parts: Literal[] = [];
  model.divert(() => (statement, _, condition) => void parts.push(truthOf(model, statement, condition)), body);
  return model.and(parts);
}

/** Runs `body`, but where it states one of these rules for a clue, the clue need not meet it. See `model.clueHolds`. */
export function withOptionalRules<T>(model: Model, rules: readonly string[], body: () => T): T {
  return model.divert(
    (pass) => (statement, premises, condition) => {
      if (!premises.some((premise) => premise.kind === "rule" && rules.includes(premise.name))) {
        pass(statement, premises, condition);
        return;
      }
      const [clue, ...others] = premises.filter((premise) => premise.kind === "clue");
      // What rests on several clues only follows from them, so it can go.
      if (clue && others.every(({ field, index }) => field === clue.field && index === clue.index))
        model.clueParts.push({ ...clue, literal: truthOf(model, statement, condition) });
    },
    () => model.without([], body),
  );
}

function truthOf(model: Model, statement: Statement, condition: Literal): Literal {
  if ("anyOf" in statement) return model.or([not(condition), ...statement.anyOf]);
  if ("create" in statement) return model.or([not(condition), truthOfPropagator(model, statement.create)]);
  const { literals, weights, min, max } = statement;
  const atLeast = (bound: number): Literal => {
    const reaches = model.boolean();
    model.engine.addAtLeast(literals, bound, weights, reaches);
    model.engine.addAtMost(literals, bound - 1, weights, not(reaches));
    return reaches;
  };
  const isMet = model.and([
    min === undefined ? TRUE : atLeast(Math.ceil(min)),
    max === undefined ? TRUE : not(atLeast(Math.floor(max) + 1)),
  ]);
  return model.or([not(condition), isMet]);
}

/** A propagator cannot be turned round, so once its literals all have values, a new one is asked if it accepts them. */
function truthOfPropagator(model: Model, create: PropagatorMaker): Literal {
  const isMet = model.boolean();
  const watched: Literal[] = [];
  post(model.engine, { create }, isMet, (literal) => literal !== isMet && watched.push(literal));
  model.engine.addPropagator((search) => {
    for (const literal of [isMet, ...watched]) search.watchBoth(literal);
    return {
      propagate() {
        if (!watched.every((literal) => search.isTrue(literal) || search.isFalse(literal))) return;
        const values = watched.map((literal) => (search.isTrue(literal) ? literal : not(literal)));
        if (!search.isTrue(isMet) && accepts(create, search)) search.imply(isMet, values);
      },
    };
  });
  return isMet;
}

function accepts(create: PropagatorMaker, values: Search): boolean {
  const tags: number[] = [];
  const watch = (literal: Literal, tag = 0): void => void (values.isTrue(literal) && tags.push(tag));
  const demand = (literal: Literal): void => {
    trial.failed ||= values.isFalse(literal);
  };
  const trial = {
    level: 0,
    failed: false,
    isTrue: (literal: Literal) => values.isTrue(literal),
    isFalse: (literal: Literal) => values.isFalse(literal),
    heldBefore: (cause: Literal) => values.isTrue(cause),
    watch,
    watchBoth(literal: Literal, tag?: number) {
      watch(literal, tag);
      watch(not(literal), tag);
    },
    imply: demand,
    implyLazily: demand,
    fail: () => demand(not(TRUE)),
  };
  const propagator = create(trial, TRUE);
  for (const tag of [GUARD_TAG, ...tags]) if (!trial.failed) propagator.notice?.(tag);
  if (!trial.failed) propagator.propagate?.();
  if (!trial.failed) propagator.check?.();
  return !trial.failed;
}
