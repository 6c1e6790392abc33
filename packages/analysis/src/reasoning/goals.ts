import type { Marks } from "@gp/genre";
import { type Literal, not } from "@gp/solver";
import { factsOf, holdsIn, literalsFor } from "../facts.js";
import { type Engine, under } from "./probing.js";
import type { Stage } from "./stage.js";

/** The marks and notions, either way, that are true in some of the solutions. `engine` knows nothing, and is left so. */
export function trueInSome(stage: Stage, engine: Engine, goals: readonly Marks[]): Set<Literal> {
  const right = new Set<Literal>();
  for (const [literal, [fact]] of stage.facts) {
    if (goals.some((goal) => holdsIn(goal, fact))) right.add(literal);
    if (goals.some((goal) => !holdsIn(goal, fact))) right.add(not(literal));
  }
  const notions = stage.named.filter((literal) => !stage.isMark(literal) && !stage.isMark(not(literal)));
  if (notions.length === 0) return right;
  // The rules come last, so that each propagator runs once and not after every mark.
  const { premises } = stage.model;
  const isRule = (literal: Literal): number => Number(premises.get(literal)?.kind === "rule");
  const ordered = [...premises.keys()].sort((one, other) => isRule(one) - isRule(other));
  for (const goal of goals) {
    under(
      engine,
      [...literalsFor(stage.picture, factsOf(goal)), ...ordered],
      () => {
        for (const literal of notions) if (engine.knows(literal)) right.add(literal);
      },
      () => {
        throw new Error(`the model of ${stage.genre.id} refuses a solution of its own`);
      },
    );
  }
  return right;
}
