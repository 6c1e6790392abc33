import { MOST_CASES } from "./cases.js";

const MOST_WORK = 20_000;

/**
 * The sets of numbers, each lowest first, that make the total and can be shared out so that every term gets one of its
 * `options`. Gives nothing where there are more than a person would list.
 */
export function setsMaking(
  total: number,
  options: readonly (readonly number[])[],
  areDistinct: boolean,
): number[][] | undefined {
  const values = [...new Set(options.flat())].sort((one, other) => other - one);
  const sets: number[][] = [];
  let work = 0;

  function canShare(set: readonly number[]): boolean {
    const holders: number[] = [];
    const serve = (term: number, tried: boolean[]): boolean =>
      set.some((value, place) => {
        if (++work > MOST_WORK || tried[place] || !options[term].includes(value)) return false;
        tried[place] = true;
        if (holders[place] !== undefined && !serve(holders[place], tried)) return false;
        holders[place] = term;
        return true;
      });
    return options.every((_, term) => serve(term, []));
  }

  function extend(set: number[], first: number, lack: number): void {
    const left = options.length - set.length;
    if (left === 0) {
      if (lack === 0 && canShare(set)) sets.push(set);
    } else if (lack >= left * values[values.length - 1]) {
      for (let index = first; left * values[index] >= lack && ++work < MOST_WORK && sets.length <= MOST_CASES; index++)
        extend([values[index], ...set], index + Number(areDistinct), lack - values[index]);
    }
  }
  extend([], 0, total);
  return work < MOST_WORK && sets.length <= MOST_CASES ? sets : undefined;
}
