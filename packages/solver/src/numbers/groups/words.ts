import { type Literal, not } from "@gp/engine";
import { inWords } from "../../choices/site.js";
import type { Instance, Position, View } from "../../instance.js";
import { byCases, inEachCase, recall, valuesLeft } from "../cases.js";
import { type CluedLine, filledOf, lengthsOf, type Sums, totalOf } from "./line.js";
import { type Run, waysOf } from "./ways.js";

const MOST_WAYS_LISTED = 4;
const MOST_SPANS_LISTED = 3;
/** It comes before a group's sets, which take the lengths for granted, but is too much to be told in passing. */
const ROOM = { name: "room in a line", cost: 2.5 };

const either = (items: readonly (string | number)[]): string => inWords(items, "or");
const range = ([fewest, most]: number[]): string => (most > fewest ? `${fewest}–${most}` : `${fewest}`);
const spanName = ({ name }: View, { cells }: Run): string =>
  [...new Set([cells[0], cells[cells.length - 1]])].map((cell) => name([cell])).join("–");

const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

/** `the 5`, or `the second 5`. */
function groupName(sums: Sums, group: number): string {
  const rank = sums.slice(0, group).filter((sum) => sum === sums[group]).length;
  const isAlone = rank === 0 && sums.lastIndexOf(sums[group]) === group;
  return `the ${isAlone ? "" : `${ORDINALS[rank] ?? `${rank + 1}th`} `}${sums[group]}`;
}

/** `the 5 takes 1–2 cells and the 14 takes 4`. */
function lengths({ numbers }: CluedLine, sums: Sums): string {
  const clauses = [...new Set(sums)].map((sum, index) => {
    const length = range(lengthsOf(sum, numbers));
    const subject = sums.indexOf(sum) === sums.lastIndexOf(sum) ? "the" : "each";
    return `${subject} ${sum} takes ${length}${index > 0 ? "" : length === "1" ? " cell" : " cells"}`;
  });
  return inWords(clauses);
}

/** `in r1c1 or r1c1–r1c2`, or, of many places, `within r1c1–r1c6`. */
function whereabouts(view: View, runs: readonly Run[]): string {
  const spans = [...new Set(runs.map((run) => spanName(view, run)))];
  const cells = runs.flatMap((run) => run.cells).sort((one, other) => one - other);
  return spans.length > MOST_SPANS_LISTED ? `within ${spanName(view, { cells, set: [] })}` : `in ${either(spans)}`;
}

const tooMuch = ({ name, numbers, sums }: Pick<CluedLine, "name" | "numbers" | "sums">): string =>
  `${name} adds up to ${sums.includes("?") ? "at least " : ""}${totalOf(sums)}, but all the numbers make only ${totalOf(numbers)}`;

function gather<T>(pairs: readonly (readonly [string, T])[]): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const [key, item] of pairs) groups.set(key, [...(groups.get(key) ?? []), item]);
  return [...groups];
}

export function roomWords(line: CluedLine): Instance {
  const { name, cells, sums, entries } = line;
  const [fewest, most] = filledOf(line);
  function survey(view: View) {
    const { options, given, aside } = recall(view, entries);
    const all = waysOf(line, options, false);
    const ways = all?.filter((way) => {
      const { length } = way.flatMap((run) => run.cells);
      return length >= fewest && length <= most;
    });
    const total = `, and their total of ${totalOf(sums)} takes ${range([fewest, most])} in all`;
    const large = entries.flatMap((entry, place) => {
      const number = line.numbers.find((each) => view.uses(entry.is(each))) ?? 0;
      const small = [...new Set(sums.filter((sum) => +sum < number))];
      return small.length > 0
        ? `the ${number} at ${view.name([cells[place]])} is too large for the ${inWords(small, "or the")}`
        : [];
    });
    const written = large.length > 0 ? ` (${large.join("; ")})` : "";
    const start = `in ${name}, ${lengths(line, sums)}${ways?.length === all?.length ? "" : total}${written}`;
    return { options, given, aside, ways, start };
  }
  return {
    name,
    cells,
    propagatesFully: true,
    technique: ROOM,
    explain(view) {
      if (sums.length === 0) return `${name} has no numbers, so ${view.claim}`;
      const { options, given, ways, start } = survey(view);
      const they = sums.length > 1 ? "they" : "it";
      const goOn = (rest: string): string => `${start}. ${(given + rest).replace(/./, (first) => first.toUpperCase())}`;
      if (ways && ways.length <= 2) {
        const layouts = ways.map((way) => inWords(way.map((run) => spanName(view, run))));
        return goOn(`${they} can only lie in ${layouts.join("; or in ")}${inEachCase(ways.length, view.claim)}`);
      }
      const runs = sums.map(
        (_, group) => ways?.map((way) => way[group]) ?? waysOf(line, options, false, group)?.flat(),
      );
      const decided = [...cells.keys()].filter((place) => entries[place].literals.map(not).some(view.concludes));
      const reaches = (group: number, place: number): boolean =>
        runs[group]?.some((run) => run.cells.includes(cells[place])) ?? true;
      // The groups that could reach a cell decide it, and where none can, those on either side do.
      const deciding = decided.flatMap((place) => {
        const own = [...sums.keys()].filter((group) => reaches(group, place));
        const after = runs.findIndex((some) => some?.every((run) => run.cells[0] > cells[place]));
        return own.length > 0 ? own : after < 0 ? [sums.length - 1] : [after - 1, after];
      });
      const places = runs.flatMap((some, group) =>
        some?.length && deciding.includes(group) ? `${groupName(sums, group)} lies ${whereabouts(view, some)}` : [],
      );
      // A number above every sum that could reach a cell is out, whether or not that was known before.
      const ruledOut = decided.flatMap((place) => {
        const cap = Math.max(...sums.filter((_, group) => reaches(group, place)).map(Number));
        const { values, literals } = entries[place];
        return literals.map(not).filter((literal, index) => view.concludes(literal) || +values[index] > cap);
      });
      const isMarking = decided.some((place) => entries[place].literals.some(view.concludes));
      const claim = isMarking || ruledOut.length === 0 ? view.claim : view.say(ruledOut);
      const isFixed = deciding.every((group) => new Set(runs[group]?.map((run) => `${run.cells}`)).size <= 1);
      if (places.length === 0) return goOn(`wherever ${they} may lie, ${claim}`);
      return goOn(
        `${sums.length > 1 ? "for all to fit with gaps between, " : ""}${places.join(", and ")}${isFixed ? ", so" : ". In each case,"} ${claim}`,
      );
    },
    broken(view) {
      const { start, aside } = survey(view);
      return sums.length > 0 ? `${start}, which does not fit${aside}` : `${name} may have no numbers`;
    },
  };
}

export function groupWords(line: CluedLine, group: number): Instance {
  const { cells, entries, sums } = line;
  const others = sums.toSpliced(group, 1);
  const name = `${groupName(sums, group)} in ${line.name}`;
  return {
    name,
    cells,
    propagatesFully: true,
    technique(position) {
      const runs = waysOf(line, valuesLeft(entries, position), true, group)?.flat();
      const count = (part: keyof Run): number => new Set(runs?.map((run) => `${run[part]}`)).size;
      return { name: "sets of one group", cost: byCases(runs && Math.max(count("set"), count("cells"))).cost };
    },
    explain(view) {
      const { options, given } = recall(view, entries, (some) => waysOf(line, some, true, group)?.length);
      const runs = waysOf(line, options, true, group)?.flat();
      if (!runs) return `${given}however ${name} is made and wherever it lies, ${view.claim}`;
      const bySpan = gather(
        runs.map((run) => [spanName(view, run), run.set.length > 1 ? run.set.join("+") : `a lone ${run.set}`]),
      );
      const bySets = gather(bySpan.map(([span, sets]) => [either(sets), span]));
      const listing = bySets.map(([sets, spans]) => `${sets} in ${either(spans)}`).join("; or ");
      // The other groups are spoken of only where their lengths matter.
      const loose = waysOf(
        { ...line, sums: sums.map((sum, each) => (each === group ? sum : "?")) },
        options,
        true,
        group,
      );
      const isNear = (place: number): boolean =>
        runs.some((run) => [-1, 0, 1].some((shift) => run.cells.includes(cells[place + shift])));
      const isFar = entries.some(
        ({ literals }, place) => !isNear(place) && literals.some((each) => view.concludes(not(each))),
      );
      const cases = `${given}${name} can only be ${listing}`;
      if (isFar && others.length > 0) return `${cases}. Beside it ${lengths(line, others)}, so ${view.claim}`;
      const room = loose?.length === runs.length ? "" : ` (${lengths(line, others)})`;
      return `${cases}${room}${inEachCase(runs.length, view.claim)}`;
    },
    broken: (view) => `there is no way to make ${name}${recall(view, entries).aside}`,
  };
}

/** `isUsed` says of each number whether the line has it. */
export function leftOutWords({ name, cells, entries, numbers, sums }: CluedLine, isUsed: readonly Literal[]): Instance {
  const spare = totalOf(numbers) - totalOf(sums);
  const numbersWhere = (test: (literal: Literal) => boolean): number[] =>
    numbers.filter((number, index) => number > 0 && test(isUsed[index])).reverse();
  const lacking = ({ knows }: Position): number[] => numbersWhere((literal) => knows(not(literal)));
  /** The sets of numbers that the line could do without. */
  function leftOut(position: Position): number[][] {
    const sets = [lacking(position)];
    for (const number of numbersWhere((literal) => !position.knows(literal) && !position.knows(not(literal))))
      sets.push(...sets.filter((set) => totalOf(set) + number <= spare).map((set) => [...set, number]));
    return sets.filter((set) => totalOf(set) === spare);
  }
  function state(view: View): string {
    const held = spare > 0 ? numbersWhere(view.uses).filter((number) => number <= spare) : [];
    const facts = [inWords(held), either(lacking({ knows: view.uses })).replace(/./, "no place for $&")];
    const has = facts.filter(Boolean).join(" and ").replace(/./, ". It has $&");
    return `${name} adds up to ${totalOf(sums)}, ${spare ? `${spare} less than` : "as much as"} all the numbers together${has}`;
  }
  return {
    name,
    cells,
    technique: (position) => ({ name: "numbers left out", cost: byCases(leftOut(position).length).cost }),
    explain(view) {
      const sets = leftOut({ knows: view.uses }).map((set) => set.join("+"));
      const needed = numbers.filter((number) => {
        const places = entries.filter((entry) => !view.uses(not(entry.is(number))));
        return places.length === 1 && view.concludes(places[0].is(number));
      });
      const placed = entries.filter((entry) => numbers.some((number) => view.concludes(entry.is(number))));
      const onward = placed.length > needed.length ? ", and then one way to place the rest" : "";
      const need =
        needed.length > 0
          ? `There is just one place for the ${inWords(needed, "and the")} that it needs${onward}, so`
          : "So";
      return `${state(view)}, so it ${spare > 0 ? `leaves out ${either(sets)}` : "has them all"}. ${need} ${view.claim}`;
    },
    broken: (view) =>
      spare < 0 ? tooMuch({ name, numbers, sums }) : `${state(view)}, so it cannot leave out just ${spare}`,
  };
}

export function groupSumsWords(line: CluedLine): Instance {
  const { name, cells, entries, sums } = line;
  const clue = sums.length > 0 ? `the sum${sums.length > 1 ? "s" : ""} ${inWords(sums)}` : "no numbers";
  return {
    name,
    cells,
    propagatesFully: true,
    technique(position) {
      const ways = waysOf(line, valuesLeft(entries, position), true);
      return { name: "whole line", cost: 1 + byCases(ways && 2 * ways.length).cost };
    },
    explain(view) {
      const { options, given } = recall(view, entries, (some) => 2 * (waysOf(line, some, true)?.length ?? Infinity));
      const ways = waysOf(line, options, true);
      const start = `${given}${name} can get ${clue} with no repeat`;
      if (!ways || ways.length > MOST_WAYS_LISTED)
        return `${start} in ${ways?.length ?? "many"} ways. In all of them, ${view.claim}`;
      const spell = (run: Run): string => `${run.set.join("+") || "the ?"} in ${spanName(view, run)}`;
      const listing = ways.map((way) => inWords(way.map(spell))).join("; or as ");
      return `${start} only as ${listing}${inEachCase(ways.length, view.claim)}`;
    },
    broken(view) {
      const { numbers } = line;
      if (totalOf(sums) > totalOf(numbers)) return tooMuch(line);
      const fewest = sums.reduce((room: number, sum) => room + 1 + lengthsOf(sum, numbers)[0], -1);
      if (fewest > cells.length)
        return `in ${name}, ${lengths(line, sums)}, and with gaps between, that is more than its ${cells.length}`;
      return `there is no way for ${name} to get ${clue} with no repeat${recall(view, entries).aside}`;
    },
  };
}
