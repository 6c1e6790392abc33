import { plainDashes } from "./characters.js";
import { listed } from "./errors.js";

/** How one cell or list item is written, both ways. */
export interface Notation<T> {
  /** What would fit, for an error message: `W or B`. */
  readonly expected: string;
  /** Every value, where they are few enough to choose from. */
  readonly options?: readonly T[];
  /** A comma means something inside an item, so it cannot part the items of a list. */
  readonly usesCommas?: boolean;
  /** In a list, `1-7` stands for seven items. */
  readonly allowsRanges?: boolean;
  /** Any word fits, so a row typed without spaces would pass for one cell. */
  readonly takesAnyWord?: boolean;
  /** `undefined` for text that does not fit. */
  read(text: string): T | undefined;
  write(value: T): string;
  /** What a sentence calls it, after "the": `white circle`. As it is written, unless given. */
  name?(value: T): string;
}

/** Phones add this, unseen, to a sign such as ⚪. */
const EMOJI_STYLE = /[\ufe0e\ufe0f]$/;

/** A few fixed signs or words, in any letter case. Each lists the other ways to type it. */
export function signs<T extends string>(spellings: Readonly<Record<T, readonly string[]>>): Notation<T> {
  const options = Object.keys(spellings) as T[];
  const bySpelling = new Map<string, T>();
  for (const sign of options) {
    for (const spelling of [sign, ...spellings[sign]]) bySpelling.set(spelling, sign).set(spelling.toLowerCase(), sign);
  }
  return {
    expected: listed(options, "or"),
    options,
    read: (text) => bySpelling.get(text) ?? bySpelling.get(plainDashes(text).replace(EMOJI_STYLE, "").toLowerCase()),
    write: (sign) => sign,
  };
}

const LARGEST_NUMBER = 999_999;

export function wholeNumber({ min = 0, max = LARGEST_NUMBER } = {}): Notation<number> {
  return {
    expected: `a whole number from ${min} to ${max}`,
    allowsRanges: true,
    read(text) {
      const number = /^-?\d{1,15}$/.test(text) ? Number(text) : Number.NaN;
      return number >= min && number <= max ? number + 0 : undefined;
    },
    write: String,
  };
}

/** Reads what either notation reads. `isFirst` tells their values apart. */
export function either<A, B>(
  first: Notation<A>,
  second: Notation<B>,
  isFirst: (value: A | B) => value is A,
): Notation<A | B> {
  return {
    expected: `${first.expected}, or ${second.expected}`,
    options: first.options && second.options && [...first.options, ...second.options],
    usesCommas: first.usesCommas || second.usesCommas,
    read: (text) => first.read(text) ?? second.read(text),
    write: (value) => (isFirst(value) ? first.write(value) : second.write(value)),
  };
}

const OTHER_EMPTY_SIGNS = new Set(["_", "·", "-", "・"]);

/** Adds the empty cell. It is written `.`, and read also from `_`, `·` and `-` where those mean nothing else. */
export function orEmpty<T, Empty>(notation: Notation<T>, empty: Empty): Notation<T | Empty> {
  return {
    ...notation,
    expected: `${notation.expected}, or "." for none`,
    read(text) {
      if (text === "." || text === "") return empty;
      return notation.read(text) ?? (OTHER_EMPTY_SIGNS.has(plainDashes(text)) ? empty : undefined);
    },
    write: (value) => (value === empty ? "." : notation.write(value as T)),
  };
}

/** A region's label: any word. Letter case counts. */
export const label: Notation<string> = {
  expected: "a label",
  takesAnyWord: true,
  // The first test only spares the usual labels the slower second one.
  read: (text) =>
    /^[a-z\d]+$/i.test(text) || (/^[^\s.,;:"\p{C}\ufffd]+$/u.test(text) && !OTHER_EMPTY_SIGNS.has(plainDashes(text)))
      ? text
      : undefined,
  write: (text) => text,
};

/** The labels a to z, then aa, ab and so on. */
export function labelAt(index: number): string {
  const letter = String.fromCharCode(97 + (index % 26));
  return index < 26 ? letter : labelAt(Math.floor(index / 26) - 1) + letter;
}
