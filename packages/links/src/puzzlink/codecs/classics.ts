import { times } from "@gp/grid";
import { EMPTY, QUESTION_DROPPED } from "../../transcript.js";
import { cannotHold } from "../body.js";
import { arrowClues, fewSides, trees } from "../cell-codes.js";
import { numberItem, readNumber, writeNumber } from "../numbers.js";
import {
  type Codec,
  cellWords,
  fourSides,
  grid,
  inOrder,
  optionalGrid,
  outsideNumbers,
  type Part,
  regionNumbers,
  regions,
} from "../parts.js";
import { type Item, twoSigns, withGaps } from "../sequences.js";
import { kakuro } from "./kakuro.js";

const totals = outsideNumbers(["top"], ["left"]);
const numbers = (question: "kept" | "dropped" | "refused"): Part => grid(withGaps(numberItem(question, { min: 1 })));

const stars: Part = {
  read(body, { fields }) {
    fields.stars = [body.expect(/\d+(\/|$)/y, "the number of stars").replace("/", "")];
  },
  write: ({ fields }) => `${fields.stars}/`,
};

/** The link counts the letters, and numbers them from 1. */
function lettered(letters: readonly string[]): Part {
  const letter: Item = {
    read(body) {
      if (body.accept(/\./y)) return body.notes.add(QUESTION_DROPPED) && EMPTY;
      const number = readNumber(body);
      if (letters[number - 1]) return letters[number - 1];
      throw body.refusal(`the link has letter ${number} of ${letters.length}`, writeNumber(number));
    },
    write(word) {
      if (word === "x") throw cannotHold("a cell that is given as empty");
      return writeNumber(letters.indexOf(word) + 1);
    },
  };
  return inOrder(fourSides(withGaps(letter)), optionalGrid(withGaps(letter)));
}

const letters: Part = {
  read(body, transcript) {
    const count = Number.parseInt(body.expect(/(1?\d|2[0-3])(\/|$)/y, "the number of letters, up to 23"), 10);
    transcript.fields.letters = times(count, (index) => String.fromCharCode(65 + index));
    lettered(transcript.fields.letters).read(body, transcript);
  },
  write(transcript) {
    const own = transcript.fields.letters ?? [];
    if (own.some((letter, index) => letter !== String.fromCharCode(65 + index)))
      throw cannotHold("letters other than A, B, C and so on");
    return `${own.length}/${lettered(own).write(transcript)}`;
  },
};

/** A white circle is a part that is no end, which is the same as any part only where both ends are given. */
function snakeParts(): Part {
  const circles = grid(twoSigns("#", "E"));
  const isVague = (words: readonly string[]): boolean =>
    words.includes("#") && words.filter((word) => word === "E").length < 2;
  return {
    read(body, transcript) {
      circles.read(body, transcript);
      if (isVague(cellWords(transcript, "grid")))
        throw body.refusal("the link gives a part of the snake that is no end, for which we have no symbol");
    },
    write(transcript) {
      if (isVague(cellWords(transcript, "grid"))) throw cannotHold("a part of the snake that may be an end");
      return circles.write(transcript);
    },
  };
}

export const CLASSICS: readonly Codec[] = [
  { genre: "cave", names: ["cave", "bag", "corral"], body: numbers("kept") },
  { genre: "easy-as-abc", names: ["easyasabc"], body: letters },
  { genre: "hashi", names: ["hashi", "hashikake", "bridges"], body: numbers("kept") },
  { genre: "heyawake", names: ["heyawake", "heyawacky"], body: inOrder(regions, regionNumbers) },
  kakuro,
  { genre: "nurikabe", names: ["nurikabe"], body: numbers("kept") },
  {
    genre: "skyscrapers",
    names: ["skyscrapers", "skyscraper", "building"],
    body: inOrder(fourSides(), optionalGrid(withGaps(numberItem("dropped", { min: 1 })))),
  },
  {
    genre: "slitherlink",
    names: ["slither", "slitherlink"],
    variants: { f: "the loop must visit every corner" },
    body: grid(fewSides),
  },
  { genre: "snake", names: ["snake"], body: inOrder(snakeParts(), totals) },
  { genre: "star-battle", names: ["starbattle"], body: inOrder(stars, regions) },
  { genre: "tents", names: ["tents"], body: inOrder(totals, grid(trees)) },
  {
    genre: "yajilin",
    names: ["yajilin", "yajirin"],
    variants: { o: "all shaded cells lie outside the loop" },
    harmless: "b",
    body: grid(arrowClues),
  },
];
