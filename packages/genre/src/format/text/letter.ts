import type { Notation } from "./notation.js";

const LETTER = /^\p{L}\p{M}*$/u;

/** One letter of any script, kept as a capital where it has one. */
export const letter: Notation<string> = {
  expected: "a letter",
  read: (text) => [text.toUpperCase(), text].map((form) => form.normalize("NFC")).find((form) => LETTER.test(form)),
  write: (text) => text,
};

/** A to Z, and then again from A. */
export const letterAt = (index: number): string => String.fromCharCode(65 + (index % 26));
