import { cannotHold } from "../body.js";
import { type Codec, grid } from "../parts.js";
import { type Item, withGaps } from "../sequences.js";

/** Several lengths are the digits of one number, with 0 for a question mark, counted on from `first` in base 36. */
const FORMS = [
  { count: 2, radix: 6, first: 360 },
  { count: 3, radix: 4, first: 396 },
  { count: 4, radix: 2, first: 460 },
];

const FOUR_ONES = "1,1,1,1";

const clue: Item = {
  read(body) {
    const text = body.expect(/[\d.]|[a-c][\da-z]|d[0-7]/y, "a Tapa clue or a gap");
    const code = Number.parseInt(text, 36);
    const form = FORMS.findLast(({ first }) => code >= first);
    if (!form) return text === "." ? "?" : text === "9" ? FOUR_ONES : text;
    return [...(code - form.first).toString(form.radix).padStart(form.count, "0")].join(",").replaceAll("0", "?");
  },
  write(word) {
    if (/^[0-8?]$/.test(word)) return word.replace("?", ".");
    if (word === FOUR_ONES) return "9";
    const lengths = word.split(",");
    const form = FORMS.find(({ count }) => count === lengths.length);
    if (!form || lengths.some((length) => length === "0" || Number(length) >= form.radix))
      throw cannotHold(`the clue "${word}"`);
    return (form.first + Number.parseInt(lengths.join("").replaceAll("?", "0"), form.radix)).toString(36);
  },
};

export const tapa: Codec = { genre: "tapa", names: ["tapa"], body: grid(withGaps(clue)) };
