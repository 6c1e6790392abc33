import { not } from "@gp/engine";
import { countWords } from "../count.js";
import { counted, type Instance, TECHNIQUES, type View } from "../instance.js";
import type { Amount } from "../model.js";
import type { Choice } from "./choice.js";
import { type ChoicePlace, inWords, nounFor, placeOf, withArticle } from "./site.js";

type Choices<T> = readonly Choice<T>[];

const namesOf = <T>({ name }: View, some: Choices<T>): string => name(some.flatMap(({ site }) => site?.cell ?? []));

/** An instance with no cells of its own takes those of its marks. */
const located = <T>({ name, cells }: ChoicePlace<T>): Pick<Instance, "name" | "cells"> =>
  cells.length > 0 ? { name, cells } : { name };

export function amountWords<T>(
  given: ChoicePlace<T> | undefined,
  among: Choices<T>,
  value: T,
  amount: Amount,
): Instance {
  const place = given ?? placeOf(among);
  const literals = among.map((each) => each.is(value));
  const { cells: _, ...words } = countWords(place, literals, amount, nounFor(place, value));
  return { ...words, ...located(place) };
}

export function misfitWords<T>(given: ChoicePlace<T> | undefined, among: Choices<T>, count: number): Instance {
  const place = given ?? placeOf(among);
  const fault =
    count < among.length
      ? `only ${counted(count, "value")} to choose from`
      : `needs ${counted(count, "different value")}`;
  return { ...located(place), broken: () => `${place.name} has ${counted(among.length, "cell")}, but ${fault}` };
}

/** A value must go somewhere in a place. */
export function placeLeftWords<T>(place: ChoicePlace<T>, among: Choices<T>, value: T): Instance {
  const one = withArticle(nounFor(place, value));
  return {
    ...located(place),
    technique: TECHNIQUES.oneRule,
    explain(view) {
      const cell = namesOf(
        view,
        among.filter((each) => view.concludes(each.is(value))),
      );
      return cell
        ? `${cell} is the only place left for ${one} in ${place.name}`
        : `${place.name} has only one place left for ${one}, so ${view.claim}`;
    },
    broken: () => `${place.name} has no place left for ${one}`,
  };
}

/** No value is twice in a place. */
export function noRepeatWords<T>(place: ChoicePlace<T>, among: Choices<T>, values: readonly T[]): Instance {
  const { name } = place;
  const nouns = (some: readonly T[]): string[] => some.map((value) => nounFor(place, value));
  const taken = ({ uses }: View): T[] => values.filter((value) => among.some((each) => uses(each.is(value))));
  const leftFor = (view: View, each: Choice<T>): T[] =>
    each.values.filter((value) => !view.knows(not(each.is(value))) && !taken(view).includes(value));
  const has = (view: View): string => {
    const held = nouns(taken(view));
    return `${name} already has ${held.length === 1 ? withArticle(held[0]) : inWords(held)}`;
  };

  /** The cells that a step settles on its way, where it rules out a value that the place does not have yet. */
  function inTurn(view: View): string {
    const held = taken(view);
    const isBeyond = (value: T): boolean =>
      !held.includes(value) && among.some((each) => view.concludes(not(each.is(value))));
    const leftIn = (each: Choice<T>): T[] =>
      each.values.filter((value) => !view.uses(not(each.is(value))) && !held.includes(value));
    const turns: string[] = [];
    while (values.some(isBeyond)) {
      const next = among.find(
        (each) => !each.literals.some(view.uses) && leftIn(each).length === 1 && values.includes(leftIn(each)[0]),
      );
      if (!next) break;
      const [value] = leftIn(next);
      turns.push(`only ${nounFor(place, value)} for ${namesOf(view, [next])}`);
      held.push(value);
    }
    const rest = values.filter(isBeyond);
    const sharers = among.filter(
      (each) => leftIn(each).length > 0 && leftIn(each).every((value) => rest.includes(value)),
    );
    if (rest.length > 1 && sharers.length === rest.length)
      turns.push(`${inWords(nouns(rest))} for ${namesOf(view, sharers)} to share`);
    return turns.length > 0 ? `, which leaves ${turns.join(", and then ")}` : "";
  }

  /** The places round a cell that between them hold every value but the one that it takes, if they do. */
  function holdersOfTheRest({ knows, concludes }: View, each: Choice<T>): string[] {
    const holders = new Set<string>();
    const groups = each.site?.groups ?? [];
    const rest = each.values.filter((value) => value !== "." && !concludes(each.is(value)));
    for (const value of rest) {
      const holding = groups.filter(({ takers }) => takers(value).some(knows)).map((group) => group.name);
      if (holding.length === 0) return [];
      if (!holding.some((holder) => holders.has(holder))) holders.add(holding[0]);
    }
    return groups.flatMap((group) => (holders.has(group.name) ? group.name : []));
  }

  return {
    ...located(place),
    technique: TECHNIQUES.glance,
    explain(view) {
      const settled = among.filter(({ site, literals }) => site && literals.some(view.concludes));
      if (taken(view).length === 0) return `nothing repeats in ${name}, so ${view.claim}`;
      if (settled.length === 0) return `${has(view)}${inTurn(view)}, so ${view.claim}`;
      const only = (each: Choice<T>): string => {
        const [value] = each.values.filter((own) => view.concludes(each.is(own)));
        const cell = namesOf(view, [each]);
        return value === "." ? `${cell} can only be empty` : `only ${nounFor(place, value)} is left for ${cell}`;
      };
      const first = settled.filter((each) => leftFor(view, each).length <= 1);
      const then = settled.filter((each) => !first.includes(each));
      const holders = settled.length === 1 ? holdersOfTheRest(view, settled[0]) : [];
      if (holders.length > 0)
        return `${only(settled[0])}, as ${inWords(holders)} ${holders.length > 1 ? "have" : "has"} the rest`;
      const stages = [first, then].flatMap((some) => inWords(some.map(only)) || []);
      return `${has(view)}, so ${stages.join(", and then ")}`;
    },
    broken(view) {
      const twice = values.find((value) => among.filter((each) => view.uses(each.is(value))).length > 1);
      if (twice !== undefined) return `${name} has ${withArticle(nounFor(place, twice))} twice`;
      const short = among.filter(
        ({ site, literals }) => site && !literals.some(view.uses) && literals.some((each) => view.uses(not(each))),
      );
      if (short.length === 0) return `something must repeat in ${name}`;
      const left = [...new Set(short.flatMap((each) => leftFor(view, each)))];
      const lack = left.length > 0 ? `only ${inWords(nouns(left))} ${left.length > 1 ? "are" : "is"}` : "nothing is";
      return `${taken(view).length > 0 ? `${has(view)}, and` : `in ${name},`} ${lack} left for ${namesOf(view, short)}`;
    },
  };
}
