/** The sets of so many of the values that have the total, each with a bit for each value. */
export function setsOf(values: readonly number[], count: number, total: number): number[] {
  const sets: number[] = [];
  const isRising = values.every((value, index) => index === 0 || value > values[index - 1]);
  const collect = (from: number, set: number, left: number, lack: number): void => {
    if (left === 0 && lack === 0) sets.push(set);
    for (let index = from; left > 0 && index + left <= values.length; index++) {
      if (isRising && (left * values[index] > lack || left * values[values.length - 1] < lack)) return;
      collect(index + 1, set | (1 << index), left - 1, lack - values[index]);
    }
  };
  collect(0, 0, count, total);
  return sets;
}

/** At most one bit is set. */
const isSingle = (bits: number): boolean => (bits & (bits - 1)) === 0;

/**
 * Given the values that are `open` to each of some different terms, leaves in `useful` those that one of the `sets` has
 * a use for. Returns how many sets seem to fit. It overwrites `open`.
 */
export function findUses(open: number[], sets: readonly number[], useful: number[]): number {
  const { length } = open;
  let taken = 0;
  let fitting = 0;
  for (let term = 0; term < length; term++) {
    useful[term] = 0;
    if (isSingle(open[term])) taken |= open[term];
  }
  for (let term = 0; term < length; term++) if (!isSingle(open[term])) open[term] &= ~taken;
  for (const set of sets) {
    const rare = (set & taken) === taken ? rareIn(set, open) : NO_FIT;
    if (rare === NO_FIT) continue;
    fitting++;
    for (let term = 0; term < length; term++) useful[term] |= open[term] & rare || open[term] & set;
  }
  return fitting;
}

const NO_FIT = -1;

/** The values of a set that only one term can take, and that are therefore that term's. */
function rareIn(set: number, open: readonly number[]): number {
  let once = 0;
  let twice = 0;
  for (const values of open) {
    if ((values & set) === 0) return NO_FIT;
    twice |= once & values;
    once |= values;
  }
  const rare = set & ~twice;
  for (const values of open) if (!isSingle(values & rare)) return NO_FIT;
  return (once & set) === set ? rare : NO_FIT;
}
