import { TECHNIQUES } from "@gp/solver";
import type { Argument } from "./argument.js";

/** More than three are spelt out only while they are short. */
const MOST_SPELT_OUT = { lemmas: 3, characters: 520 };

/** "Row 1" is not named in a sentence about row 10. */
const isNamedIn = (sentence: string, name: string): boolean =>
  sentence
    .toLowerCase()
    .split(name.toLowerCase())
    .some((after, index) => index > 0 && !/^\d/.test(after));

/** The sentences for the light lemmas that an argument takes in passing, to go before it. */
export function leadFor(main: Argument, lemmas: readonly Argument[]): string[] {
  const isToldAlready =
    lemmas.every(({ chain, technique }) => !chain && technique.cost <= TECHNIQUES.glance.cost) &&
    lemmas.every(({ finding }) => finding.units.every(({ words }) => isNamedIn(main.sentence, words.name)));
  if (isToldAlready) return [];
  const characters = lemmas.reduce((sum, { sentence }) => sum + sentence.length, 0);
  if (lemmas.length > MOST_SPELT_OUT.lemmas && characters > MOST_SPELT_OUT.characters)
    return [main.teller.summary(lemmas.map(({ finding, conclusions }) => ({ unit: finding.units[0], conclusions })))];
  return lemmas.map(({ sentence, chain, teller, conclusions }) => {
    if (chain) return teller.refuted(chain);
    const [user] = main.chain ? [] : main.finding.units;
    const carried = user ? teller.carriedOver(conclusions, user, main.support) : [];
    return carried.length > 0 ? `${sentence.slice(0, -1)}, which means that ${teller.say(carried)}.` : sentence;
  });
}

/** In a supposition, each lemma is told at the first link that needs it, and not before the assumption. */
export function notesFor(main: Argument, lemmas: readonly Argument[]): string[] | undefined {
  const links = main.chain?.links ?? [];
  if (links.length < 2 || lemmas.length === 0) return undefined;
  const waiting = new Set(lemmas);
  return links.map((link, index) => {
    const users = new Set<Pick<Argument, "support">>([link]);
    for (const { support } of users) {
      for (const lemma of waiting) {
        const isNeeded = index === links.length - 1 || lemma.conclusions.some((literal) => support.includes(literal));
        if (isNeeded && waiting.delete(lemma)) users.add(lemma);
      }
    }
    const own = lemmas.filter((lemma) => users.has(lemma));
    const told = leadFor({ ...main, sentence: "" }, own).join(" ");
    return told && `(In any event, ${told.replace(/^./, (first) => first.toLowerCase())})`;
  });
}
