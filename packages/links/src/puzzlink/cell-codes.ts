import { blanks, EMPTY, QUESTION_DROPPED } from "../transcript.js";
import { cannotHold } from "./body.js";
import { readGap, readWords, type Sequence, writeGap } from "./sequences.js";

/** Each word that is not empty, with the gap after it. A gap at the start follows an empty word. */
function withGapsAfter(words: readonly string[]): { word: string; gap: number }[] {
  const runs: { word: string; gap: number }[] = [];
  for (const word of words) {
    if (word !== EMPTY || runs.length === 0) runs.push({ word, gap: 0 });
    else runs[runs.length - 1].gap++;
  }
  return runs;
}

const SIDE_COUNTS = 5;

/** Numbers up to 4. One character holds a number and up to two empty cells after it. */
export const fewSides: Sequence = {
  read: (body, count) =>
    readWords(body, count, () => {
      const gap = readGap(body);
      if (gap > 0) return blanks(gap);
      if (body.accept(/\./y)) return body.notes.add(QUESTION_DROPPED) && [EMPTY];
      const code = Number.parseInt(body.expect(/[\da-e]/y, "a number or a gap"), 16);
      return [`${code % SIDE_COUNTS}`, ...blanks(Math.floor(code / SIDE_COUNTS))];
    }),
  write: (words) =>
    withGapsAfter(words)
      .map(({ word, gap }, index, { length }) => {
        if (word === EMPTY) return writeGap(gap + 1);
        const held = index === length - 1 ? 2 : Math.min(gap, 2);
        return (Number(word) + SIDE_COUNTS * held).toString(16) + writeGap(Math.max(0, gap - held));
      })
      .join(""),
};

const CELLS_PER_SIGN = 18;

/** One character holds a tree or an empty cell, and up to 17 empty cells after it. */
export const trees: Sequence = {
  read: (body, count) =>
    readWords(body, count, () => {
      const code = Number.parseInt(body.expect(/[\da-z]/y, "a tree or a gap"), 36);
      return [code < CELLS_PER_SIGN ? "T" : EMPTY, ...blanks(code % CELLS_PER_SIGN)];
    }),
  write: (words) =>
    withGapsAfter(words)
      .map(({ word, gap }) => {
        let text = "";
        for (let left = gap + 1; left > 0; left -= CELLS_PER_SIGN) {
          const first = text === "" && word !== EMPTY ? 0 : CELLS_PER_SIGN;
          text += (first + Math.min(left, CELLS_PER_SIGN) - 1).toString(36);
        }
        return text;
      })
      .join(""),
};

/** From 1. A clue with a number of two digits has 5 added. */
const ARROWS = " UDLR";
const LONGEST_ARROW_GAP = 26;

/** Numbers with arrows. A clue that lacks either is a `?`. */
export const arrowClues: Sequence = {
  read: (body, count) =>
    readWords(body, count, () => {
      const gap = body.accept(/[a-z]/y);
      if (gap) return blanks(Number.parseInt(gap, 36) - 9);
      const text = body.expect(/\+|[0-4][\da-f.]|[5-9][\da-f]{2}/y, "a number with an arrow, or a gap");
      const arrow = ARROWS[Number(text[0]) % ARROWS.length];
      const number = Number.parseInt(text.slice(1), 16);
      if (arrow === " " && number >= 0) body.notes.add("a number with no arrow is read as a clue that says nothing");
      return [arrow === " " || Number.isNaN(number) ? "?" : `${number}${arrow}`];
    }),
  write: (words) =>
    withGapsAfter(words)
      .map(({ word, gap }) => {
        const length = word === EMPTY ? gap + 1 : gap;
        const rest = length % LONGEST_ARROW_GAP;
        const gaps = "z".repeat(Math.floor(length / LONGEST_ARROW_GAP)) + (rest > 0 ? (rest + 9).toString(36) : "");
        if (word === EMPTY || word === "?") return (word === "?" ? "0." : "") + gaps;
        const digits = Number.parseInt(word, 10).toString(16);
        if (digits.length > 2) throw cannotHold(`the clue "${word}"`);
        return `${ARROWS.indexOf(word.slice(-1)) + ARROWS.length * (digits.length - 1)}${digits}${gaps}`;
      })
      .join(""),
};
