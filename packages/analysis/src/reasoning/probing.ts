import { type Literal, type Model, not } from "@gp/solver";

export type Engine = Model["engine"];

export const isOpen = (engine: Engine, literal: Literal): boolean =>
  !engine.knows(literal) && !engine.knows(not(literal));

/** Calls `body` with the literals assumed, or `ifBroken` as soon as they conflict, and then takes them back. */
export function under<T>(engine: Engine, literals: readonly Literal[], body: () => T, ifBroken: () => T): T {
  const { depth } = engine;
  const result = literals.every((literal) => engine.knows(literal) || engine.attempt(literal)) ? body() : ifBroken();
  engine.retract(engine.depth - depth);
  return result;
}

/** As `under`, but `ifBroken` can read the engine's `core`. */
export function underTraced<T>(engine: Engine, literals: readonly Literal[], body: () => T, ifBroken: () => T): T {
  const { depth } = engine;
  const result = literals.every((literal) => engine.knows(literal) || engine.assume(literal)) ? body() : ifBroken();
  engine.retract(engine.depth - depth);
  return result;
}

const [NO, YES] = [(): boolean => false, (): boolean => true];

/** Whether propagation finds the literals in conflict. */
export const conflicts = (engine: Engine, literals: readonly Literal[]): boolean => under(engine, literals, NO, YES);

/** As `conflicts`, and it leaves the engine's `core` set. */
export const conflictsTraced = (engine: Engine, literals: readonly Literal[]): boolean =>
  underTraced(engine, literals, NO, YES);

/** Whether every way to set the variables conflicts. It says no if it cannot tell within so many tries. */
export function everyCaseFails(engine: Engine, variables: readonly number[], tries: number): boolean {
  let left = tries;
  const failsFrom = (start: number): boolean => {
    let index = start;
    while (index < variables.length && !isOpen(engine, 2 * variables[index])) index++;
    if (index === variables.length || --left < 0) return false;
    return [2 * variables[index], 2 * variables[index] + 1].every((literal) =>
      under(
        engine,
        [literal],
        () => failsFrom(index + 1),
        () => true,
      ),
    );
  };
  return failsFrom(0);
}

/**
 * Some of the items with which `suffices` holds, and without any one of which it does not. Each item is some literals
 * to assume, and the early ones are kept in preference. A conflict among them suffices too.
 */
export function fewest<T>(
  engine: Engine,
  items: readonly T[],
  literalsOf: (item: T) => readonly Literal[],
  suffices: () => boolean,
): T[] {
  const given = (context: readonly T[], rest: readonly T[]): T[] =>
    under(
      engine,
      context.flatMap(literalsOf),
      () => (suffices() ? [] : among(rest)),
      () => [],
    );
  function among(candidates: readonly T[]): T[] {
    if (candidates.length < 2) return [...candidates];
    const early = candidates.slice(0, candidates.length >> 1);
    const fromLate = given(early, candidates.slice(early.length));
    return [...(fromLate.length > 0 ? given(fromLate, early) : among(early)), ...fromLate];
  }
  return given([], items);
}
