import { type Literal, not } from "@gp/engine";
import type { Model } from "../model.js";
import { clashOf, type Pair, pairsFor, type Site, stagesOf } from "./arm-pairs.js";
import { clueWords, inLineWords, isLoose } from "./arm-words.js";
import { type ArmClue, reaches } from "./arms.js";

/** Nobody lists the pairs of a clue that has more lengths than this to choose from, in all its directions. */
const MOST_LENGTHS = 44;

interface Case {
  readonly pair: Pair;
  readonly literal: Literal;
}

/** Makes the rules in `body` one instance. Hints also get the clue's pairs of arms, as cases to go through. */
export function withArmCases(model: Model, site: Site, body: () => void): void {
  let cases: Case[] | undefined;
  model.instance(
    () => clueWords(site),
    () => {
      body();
      model.pattern(() => {
        cases = casesOf(model, site);
        underRulesOf(model, site.clue, () => requireSomeCase(model, site, cases));
      });
    },
  );
  if (cases) heedCluesInLine(model, site, cases);
}

function casesOf(model: Model, site: Site): Case[] | undefined {
  const stages = stagesOf(site);
  if (isLoose(site.clue) || stages.flat().length > MOST_LENGTHS) return undefined;
  const exactly = stages.map((own, side) =>
    own.map(({ onward, across }, length) => {
      const turnings = own.slice(0, length).flatMap((passed) => passed.across);
      const turns = length === 0 ? [] : [model.or(across)];
      return model.and([reaches(site.arms[side], length), not(onward), ...turns, ...turnings.map(not)]);
    }),
  );
  return pairsFor(
    site.clue,
    stages.map((own) => [...own.keys()]),
  ).map((pair) => ({ pair, literal: model.and(pair.map((length, side) => exactly[side][length])) }));
}

function underRulesOf(model: Model, { rules }: ArmClue, body: () => void): void {
  rules.reduce((inner, rule) => () => model.rule(rule, inner), body)();
}

/** An arm is as long, and as short, as all the cases that are left agree. With none listed, there are still two arms. */
function requireSomeCase(model: Model, { arms }: Site, cases: readonly Case[] | undefined): void {
  arms.forEach((arm, side) => {
    if (!cases) {
      model.requireAny(arms.flatMap((other) => (other === arm ? [] : reaches(other, 1))));
      return;
    }
    const where = (test: (length: number) => boolean): Literal[] =>
      cases.flatMap(({ pair, literal }) => (test(pair[side]) ? literal : []));
    const longest = Math.max(0, ...cases.map(({ pair }) => pair[side]));
    for (let least = 1; least <= longest + 1; least++) {
      model.impliesAny(
        reaches(arm, least),
        where((length) => length >= least),
      );
      model.impliesAny(
        not(reaches(arm, least)),
        where((length) => length < least),
      );
    }
  });
}

/** The same cases, less those that would give wrong arms to another clue. */
function heedCluesInLine(model: Model, site: Site, cases: readonly Case[]): void {
  const clashes = cases.map(({ pair }) => clashOf(site, pair));
  if (!clashes.some((clash) => clash)) return;
  model.instance(
    () => inLineWords(site),
    () => {
      underRulesOf(model, site.clue, () => requireSomeCase(model, site, cases));
      clashes.forEach((clash, index) => {
        if (clash)
          model.clue(site.field, clash.cell, () =>
            underRulesOf(model, clash.clue, () => model.forbid(cases[index].literal)),
          );
      });
    },
  );
}
