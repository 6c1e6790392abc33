import { type Literal, not, OutOfTime } from "@gp/engine";
import { Choice } from "./choices/choice.js";
import type { Model } from "./model.js";
import { withModel } from "./with-model.js";

/** Literals and choices, alone or in any nest of lists and objects. */
export type Unknowns = Literal | Choice<unknown> | readonly Unknowns[] | { readonly [name: string]: Unknowns };

/** The same nest, with a boolean for each literal and the value of each choice, or else `Open`. */
export type Values<U, Open = never> = U extends Literal
  ? boolean | Open
  : U extends Choice<infer T>
    ? T | Open
    : Unknowns extends U
      ? unknown
      : U extends readonly (infer Each)[]
        ? Values<Each, Open>[]
        : { [Key in keyof U]: Values<U[Key], Open> };

export interface SolveModelOptions {
  readonly timeoutMs?: number | undefined;
  /** Where there are several solutions, picks which are found first. */
  readonly seed?: number | undefined;
}

/** States the constraints, and returns the unknowns that tell one solution from another. */
type Build<U> = (model: Model) => U;

function literalsIn(unknowns: Unknowns): readonly Literal[] {
  if (typeof unknowns === "number") return [unknowns];
  return unknowns instanceof Choice ? unknowns.literals : Object.values(unknowns).flatMap(literalsIn);
}

/** `null` for what `holds` leaves open. */
function valuesIn(unknowns: Unknowns, holds: (literal: Literal) => boolean): unknown {
  if (typeof unknowns === "number") return holds(unknowns) || (holds(not(unknowns)) ? false : null);
  if (unknowns instanceof Choice) return unknowns.values[unknowns.literals.findIndex(holds)] ?? null;
  if (Array.isArray(unknowns)) return unknowns.map((each) => valuesIn(each, holds));
  return Object.fromEntries(Object.entries(unknowns).map(([name, each]) => [name, valuesIn(each, holds)]));
}

/** `undefined` if time ran out. */
function withBuilt<U, T>(
  build: Build<U>,
  options: SolveModelOptions,
  use: (model: Model, unknowns: U) => T,
): T | undefined {
  const { timeoutMs = Infinity, seed } = options;
  try {
    return withModel({ deadline: Date.now() + timeoutMs, seed }, (model) => use(model, build(model)));
  } catch (error) {
    if (error instanceof OutOfTime) return undefined;
    throw error;
  }
}

/** Finds a solution and proves that there is no other, or finds another. */
export function solveModel<U extends Unknowns>(
  build: Build<U>,
  options: SolveModelOptions = {},
):
  | { readonly status: "unique"; readonly solution: Values<U> }
  | { readonly status: "multiple"; readonly solution: Values<U>; readonly other: Values<U> }
  | { readonly status: "none" | "timeout" } {
  const found: unknown[] = [];
  const isExhausted = withBuilt(build, options, ({ engine }, unknowns) => {
    const read = (): unknown => valuesIn(unknowns, (literal) => engine.holds(literal));
    return engine.enumerate(literalsIn(unknowns), () => found.push(read()) < 2);
  });
  const [solution, other] = found as Values<U>[];
  if (isExhausted === undefined) return { status: "timeout" };
  if (!isExhausted) return { status: "multiple", solution, other };
  return found.length === 0 ? { status: "none" } : { status: "unique", solution };
}

/** `exact` is false where the limit or the time ended the count. */
export function countModel(
  build: Build<Unknowns>,
  { limit = Infinity, ...options }: SolveModelOptions & { readonly limit?: number | undefined } = {},
): { readonly count: number; readonly exact: boolean; readonly timedOut: boolean } {
  let count = 0;
  const isExhausted = withBuilt(build, options, ({ engine }, unknowns) =>
    engine.enumerate(literalsIn(unknowns), () => ++count <= limit),
  );
  return { count: Math.min(count, limit), exact: isExhausted === true, timedOut: isExhausted === undefined };
}

/** The values that all solutions share, with `null` where they differ. */
export function forcedInModel<U extends Unknowns>(
  build: Build<U>,
  options: SolveModelOptions = {},
): { readonly status: "solvable"; readonly forced: Values<U, null> } | { readonly status: "none" | "timeout" } {
  const result = withBuilt(build, options, ({ engine }, unknowns) => {
    if (!engine.solve()) return { status: "none" } as const;
    const shared = new Set(literalsIn(unknowns).map((literal) => (engine.holds(literal) ? literal : not(literal))));
    for (const literal of shared) {
      if (!engine.solve([not(literal)])) engine.addClause([literal]);
      else for (const each of shared) if (!engine.holds(each)) shared.delete(each);
    }
    const forced = valuesIn(unknowns, (literal) => shared.has(literal)) as Values<U, null>;
    return { status: "solvable", forced } as const;
  });
  return result ?? { status: "timeout" };
}
