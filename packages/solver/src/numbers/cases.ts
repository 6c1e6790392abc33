import { not } from "@gp/engine";
import type { Cell } from "@gp/grid";
import type { Choice } from "../choices/choice.js";
import { inWords } from "../choices/site.js";
import { type Position, TECHNIQUES, type Technique, type View } from "../instance.js";

/** Beyond so many cases, nobody counts them. */
export const MOST_CASES = 16;
/** Beyond so many, a sentence does not list them. */
export const MOST_LISTED = 8;

/** Going through so many cases of one thing. */
export const byCases = (count = Infinity): Technique =>
  count <= 4
    ? TECHNIQUES.cases
    : { ...TECHNIQUES.manyCases, cost: count <= MOST_LISTED ? 5 : count <= MOST_CASES ? 7 : 10 };

/** The end of a sentence that has listed so many cases. */
export const inEachCase = (count: number, claim: string): string =>
  `${count === 1 ? ", so" : count === 2 ? ". Either way," : ". In each case,"} ${claim}`;

/** For each choice, the values that it can still take. */
export const valuesLeft = <T>(line: readonly Choice<T>[], { knows }: Position): T[][] =>
  line.map(({ values, literals }) => values.filter((_, index) => !knows(not(literals[index]))));

/**
 * What a step starts from in a line: its marks, and only those ruled-out values that the step rests on. The latter are
 * recalled by `given`, to go before a clause (`as r1c1 is 1 or 2, `), and by `aside`, to go after one. If that leaves
 * too many cases to list, it starts from all that is known instead.
 */
export function recall<T extends number | ".">(
  view: View,
  line: readonly Choice<T>[],
  countCases?: (options: T[][]) => number | undefined,
): { options: T[][]; given: string; aside: string } {
  const alike = new Map<string, Cell[]>();
  const spell = (values: T[]): string => {
    const sorted = values.toSorted((one, other) => (+one < +other || other === "." ? -1 : 1));
    return inWords(sorted.map(String), "or").replace(".", "empty");
  };
  // At the end of a supposition, what a reader knows may leave a cell nothing.
  const orAll = (left: T[], index: number): T[] => (left.length > 0 ? left : [...line[index].values]);
  const used = valuesLeft(line, { knows: view.uses }).map(orAll);
  const known = valuesLeft(line, view).map((left, index) => (left.length > 0 ? left : used[index]));
  const cited = used.map((left, index) => (known[index].length > 1 ? left : known[index]));
  const count = (options: T[][]): number => (countCases ? (countCases(options) ?? Infinity) : 0);
  const options = count(cited) > MOST_LISTED && count(known) <= MOST_LISTED ? known : cited;
  options.forEach((left, index) => {
    const { values, site } = line[index];
    const out = values.filter((value) => !left.includes(value));
    const text = out.length < left.length ? `not ${spell(out)}` : spell(left);
    if (site && out.length > 0 && left.length > 1) alike.set(text, [...(alike.get(text) ?? []), site.cell]);
  });
  const clauses = [...alike].map(([text, cells]) => `${view.name(cells)} ${cells.length > 1 ? "are" : "is"} ${text}`);
  const facts = inWords(clauses, ", and").replace(" ,", ",");
  return { options, given: facts && `as ${facts}, `, aside: facts && ` (${facts})` };
}
