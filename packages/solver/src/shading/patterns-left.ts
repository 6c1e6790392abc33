// Two masks, with a bit for each column, say what is decided of a row of literals: which are `known`, and which are true.

/** The columns on which all the patterns that fit agree, and which of those are true. `undefined` if none fits. */
export function agreement(
  patterns: readonly number[],
  known: number,
  bits: number,
): { readonly agreed: number; readonly inAll: number } | undefined {
  let inAll = -1;
  let inAny = 0;
  for (const pattern of patterns) {
    if ((pattern & known) !== bits) continue;
    inAll &= pattern;
    inAny |= pattern;
  }
  return inAll === -1 ? undefined : { agreed: inAll | ~inAny, inAll };
}

/** Where no pattern fits: the known columns, less each of the `spare` ones without which still none does. */
export function columnsToBlame(patterns: readonly number[], known: number, bits: number, spare: number): number {
  let blamed = known;
  for (let rest = spare; rest !== 0; rest &= rest - 1) {
    const fewer = blamed & ~(rest & -rest);
    if (patterns.every((pattern) => (pattern ^ bits) & fewer)) blamed = fewer;
  }
  return blamed;
}

export const lowestColumn = (columns: number): number => 31 - Math.clz32(columns & -columns);
