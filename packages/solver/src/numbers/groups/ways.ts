import type { Cell } from "@gp/grid";
import { setsMaking } from "../sets.js";
import { type CluedLine, lengthsOf } from "./line.js";

/** Where a group lies, and its numbers in no order. A group that is taken by its length alone has none. */
export interface Run {
  readonly cells: readonly Cell[];
  readonly set: readonly number[];
}

const MOST_WAYS = 24;
const MOST_WORK = 3000;

/**
 * The ways to lay a line's groups on cells that have these options, as a run for each group. Groups that are not
 * `exact` need only a length that suits their sum, and no number above it. With `only`, just that group's run is listed.
 * Gives nothing where there are more than a person would list.
 */
export function waysOf(
  line: CluedLine,
  options: readonly (number | ".")[][],
  exact: boolean,
  only?: number,
): Run[][] | undefined {
  const { sums, numbers, cells } = line;
  const lengths = sums.map((sum) => lengthsOf(sum, numbers));
  const held = options.map((own) => own.filter((option) => option !== "."));
  const canBeEmpty = (place: number): boolean => options[place]?.includes(".") ?? true;
  const ways = new Map<string, Run[]>();
  const setsBySpan = new Map<string, number[][] | undefined>();
  let work = 0;

  function setsOf(group: number, start: number, end: number): number[][] {
    const [sum, span] = [sums[group], `${[group, start, end]}`];
    if (sum === "?") return [[]];
    if (!exact || (only ?? group) !== group)
      return held.slice(start, end).every((own) => own[own.length - 1] <= sum) ? [[]] : [];
    if (!setsBySpan.has(span)) setsBySpan.set(span, setsMaking(sum, held.slice(start, end), true));
    if (!setsBySpan.get(span)) work = Infinity;
    return setsBySpan.get(span) ?? [];
  }

  function extend(runs: Run[], from: number, used: readonly number[]): void {
    const group = runs.length;
    if (group === sums.length) {
      const way = only === undefined ? runs : [runs[only]];
      if (options.every((_, place) => place < from || canBeEmpty(place)))
        ways.set(way.map((run) => `${run.cells}:${run.set}`).join(), way);
      if (ways.size > MOST_WAYS) work = Infinity;
      return;
    }
    const [fewest, most] = lengths[group];
    const last = lengths.slice(group + 1).reduce((room, [least]) => room - 1 - least, cells.length);
    for (let start = from; start < last && (start === from || canBeEmpty(start - 1)); start++) {
      for (let end = start + 1; end <= Math.min(last, start + most) && held[end - 1].length > 0; end++) {
        if (end - start < fewest || !canBeEmpty(end) || ++work > MOST_WORK) continue;
        for (const set of setsOf(group, start, end)) {
          if (!set.some((number) => used.includes(number)))
            extend([...runs, { cells: cells.slice(start, end), set }], end + 1, [...used, ...set]);
        }
      }
    }
  }
  extend([], 0, []);
  return work > MOST_WORK ? undefined : [...ways.values()];
}
