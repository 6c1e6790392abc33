import { plural } from "@gp/genre/rules";
import { times } from "@gp/grid";
import { blanks, EMPTY } from "../transcript.js";
import { type Body, cannotHold } from "./body.js";

/** One word of a `.gp` file as it stands in a link, both ways. */
export interface Item {
  read(body: Body): string;
  write(word: string): string;
}

/** A known number of words, both ways. */
export interface Sequence {
  read(body: Body, count: number): string[];
  write(words: readonly string[]): string;
}

export const CUT_SHORT = "the link may be cut short";

const LONGEST_GAP = 20;
/** A gap of one is `g`, the first letter that is no hexadecimal digit. */
const GAP_BASE = 15;

export function readGap(body: Body): number {
  const sign = body.accept(/[g-z]/y);
  return sign ? Number.parseInt(sign, 36) - GAP_BASE : 0;
}

export function writeGap(length: number): string {
  const rest = length % LONGEST_GAP;
  return "z".repeat(Math.floor(length / LONGEST_GAP)) + (rest > 0 ? (rest + GAP_BASE).toString(36) : "");
}

/** Calls `readMore` until there are enough words. puzz.link takes clues that are missing at the end as empty. */
export function readWords(body: Body, count: number, readMore: () => readonly string[]): string[] {
  const words: string[] = [];
  while (words.length < count && body.next !== "") words.push(...readMore());
  const missing = count - words.length;
  if (missing > 0 && !body.isBlank)
    body.notes.add(`${CUT_SHORT}: it ends ${plural(missing, "place")} early, and the rest is taken as empty`);
  if (words.slice(count).some((word) => word !== EMPTY)) throw body.refusal("the link has a clue beyond its grid");
  return [...words.slice(0, count), ...blanks(missing)];
}

/** Items, with a letter for each gap between them. */
export const withGaps = (item: Item): Sequence => ({
  read: (body, count) =>
    readWords(body, count, () => {
      const gap = readGap(body);
      return gap > 0 ? blanks(gap) : [item.read(body)];
    }),
  write(words) {
    let text = "";
    let gap = 0;
    for (const word of words) {
      if (word !== EMPTY) text += writeGap(gap) + item.write(word);
      gap = word === EMPTY ? gap + 1 : 0;
    }
    return text + writeGap(gap);
  },
});

/** Several words to a character, as the digits of a number. `isWhole` refuses a link that ends early. */
function packed(signs: readonly string[], perCharacter: number, expected: string, isWhole: boolean): Sequence {
  const radix = signs.length ** perCharacter;
  const pattern = new RegExp(`[0-9a-${(radix - 1).toString(radix)}]`, "y");
  function readCharacter(body: Body): string[] {
    const digits = Number.parseInt(body.expect(pattern, expected), radix).toString(signs.length);
    return [...digits.padStart(perCharacter, "0")].map((digit) => signs[Number(digit)]);
  }
  return {
    read: (body, count) =>
      isWhole && !body.isBlank
        ? times(Math.ceil(count / perCharacter), () => readCharacter(body))
            .flat()
            .slice(0, count)
        : readWords(body, count, () => readCharacter(body)),
    write(words) {
      const other = words.find((word) => !signs.includes(word));
      if (other) throw cannotHold(`a cell given as "${other}"`);
      return times(Math.ceil(words.length / perCharacter), (index) => {
        const digits = times(perCharacter, (place) => signs.indexOf(words[index * perCharacter + place] ?? EMPTY));
        return Number.parseInt(digits.join(""), signs.length).toString(radix);
      }).join("");
    },
  };
}

/** Cells that are empty or hold one of two signs. */
export const twoSigns = (first: string, second: string): Sequence =>
  packed([EMPTY, first, second], 3, "a digit or a letter up to q", false);

const SET = "#";
const flags = packed([EMPTY, SET], 5, "a digit or a letter up to v", true);

export const readBits = (body: Body, count: number): boolean[] => flags.read(body, count).map((word) => word === SET);
export const writeBits = (bits: readonly boolean[]): string => flags.write(bits.map((bit) => (bit ? SET : EMPTY)));
