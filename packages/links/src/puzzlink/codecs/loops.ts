import { cannotHold } from "../body.js";
import { readNumber, writeNumber } from "../numbers.js";
import { type Codec, grid } from "../parts.js";
import { type Item, twoSigns, withGaps } from "../sequences.js";

const variants = { f: "the loop must visit every cell" };

export const masyu: Codec = {
  genre: "masyu",
  names: ["masyu", "mashu", "pearl"],
  variants,
  body: grid(twoSigns("W", "B")),
};

/** Twice the circle's number, which is 0 for none, and one more if it is black. */
const circle: Item = {
  read(body) {
    const code = readNumber(body);
    return `${"WB"[code % 2]}${code >> 1 || ""}`;
  },
  write(word) {
    const match = /^([WB])([1-9]\d*)?$/.exec(word);
    if (!match) throw cannotHold(/^\d/.test(word) ? `a number without a circle ("${word}")` : `the clue "${word}"`);
    return writeNumber(2 * Number(match[2] ?? 0) + "WB".indexOf(match[1]));
  },
};

export const balanceLoop: Codec = { genre: "balance-loop", names: ["balance"], variants, body: grid(withGaps(circle)) };
