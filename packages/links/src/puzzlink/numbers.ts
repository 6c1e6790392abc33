import { EMPTY, QUESTION_DROPPED } from "../transcript.js";
import { type Body, cannotHold } from "./body.js";
import type { Item } from "./sequences.js";

/** A number is hexadecimal. A prefix tells how many digits follow, and what is added to them. */
const FORMS = [
  { prefix: "", digits: 1, added: 0, below: 16 },
  { prefix: "-", digits: 2, added: 0, below: 256 },
  { prefix: "+", digits: 3, added: 0, below: 4096 },
  { prefix: "=", digits: 3, added: 4096, below: 8192 },
  { prefix: "@", digits: 3, added: 8192, below: 12_240 },
  { prefix: "%", digits: 3, added: 8192, below: 12_240 },
  { prefix: "*", digits: 4, added: 12_240, below: 77_776 },
  { prefix: "$", digits: 5, added: 77_776, below: 1_126_352 },
].map((form) => ({
  ...form,
  pattern: new RegExp(`${form.prefix && `[${form.prefix}]`}[0-9a-f]{${form.digits}}`, "y"),
}));

export function readNumber(body: Body): number {
  for (const { prefix, added, pattern } of FORMS) {
    const text = body.accept(pattern);
    if (text) return Number.parseInt(text.slice(prefix.length), 16) + added;
  }
  throw body.unexpected("a clue or a gap");
}

export function writeNumber(number: number): string {
  const form = FORMS.find(({ below }) => number < below);
  if (!form) throw cannotHold(`a number as large as ${number}`);
  return form.prefix + (number - form.added).toString(16).padStart(form.digits, "0");
}

/** puzz.link's own reader takes no more in a clue outside the grid. */
export const LARGEST_OUTSIDE = 255;

/** A number, or a question mark. That is `kept`, `dropped` where it says nothing, or else `refused`. */
export function numberItem(question: "kept" | "dropped" | "refused", { min = 0, max = Infinity } = {}): Item {
  return {
    read(body) {
      if (question !== "refused" && body.accept(/\./y)) {
        if (question === "dropped") body.notes.add(QUESTION_DROPPED);
        return question === "kept" ? "?" : EMPTY;
      }
      const number = readNumber(body);
      if (number >= min && number <= max) return `${number}`;
      throw body.refusal(`the number ${number} has no meaning at this place in the link`, writeNumber(number));
    },
    write(word) {
      if (word === "?") return ".";
      if (!(Number(word) >= min && Number(word) <= max)) throw cannotHold(`the clue "${word}"`);
      return writeNumber(Number(word));
    },
  };
}
