import { type Codec, grid, inOrder, outsideNumbers } from "../parts.js";
import { type Item, withGaps } from "../sequences.js";
import { fleet } from "./fleet.js";

/** Each given by its character in the link. */
const WORDS = "~^v<>+O#";
const CODES = "0123456.";

const given: Item = {
  read(body) {
    const corner = body.accept(/[789a]/y);
    if (corner) throw body.refusal("the link gives the corner of a bent ship, for which we have no symbol", corner);
    return WORDS[CODES.indexOf(body.expect(/[0-6.]/y, "a piece of a ship, sea or a gap"))];
  },
  write: (word) => CODES[WORDS.indexOf(word)],
};

const whole = inOrder(outsideNumbers(["top"], ["left"]), grid(withGaps(given)), fleet);

export const battleships: Codec = {
  genre: "battleships",
  names: ["battleship"],
  body: {
    read: (body, transcript) => (body.next === "/" ? fleet : whole).read(body, transcript),
    write: whole.write,
  },
};
