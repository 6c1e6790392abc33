import { graphemes, type Notation } from "@gp/genre/rules";

/** Signs that mean something else in a file, and whatever cannot be seen or cannot stand by itself. */
const RESERVED = /^[\s.#■?,;:"_·・\u2212\ufffd\p{Pd}\p{Cc}\p{Cf}\p{Cs}\p{M}]/u;
/** In code units: far more than any run of cells could hold. */
const LONGEST_WORD = 4000;

function capital(character: string): string {
  const small = character.toLowerCase().normalize("NFC");
  const large = small.toUpperCase().normalize("NFC");
  // A character keeps to one cell, though the usual capital of some is two: SS for ß.
  return graphemes(large).length === 1 ? large : small.replace("ß", "ẞ");
}

/** The one spelling of a text, whatever its letter case and however its accents were typed. */
export const inCapitals = (text: string): string =>
  /^[ -~]*$/.test(text) ? text.toUpperCase() : graphemes(text).map(capital).join("");

const charactersIn = (text: string): string[] => (text.length > LONGEST_WORD ? [] : graphemes(text));

export const word: Notation<string> = {
  expected: "a word of letters or digits, without punctuation",
  read(text) {
    const characters = charactersIn(text);
    return characters.length > 0 && !characters.some((each) => RESERVED.test(each)) ? inCapitals(text) : undefined;
  },
  write: (text) => text,
};

export const characterOrHole: Notation<string> = {
  expected: 'one character, or "#" where there is no cell',
  read(text) {
    if (text === "#" || text === "■") return "#";
    return charactersIn(text).length === 1 ? word.read(text) : undefined;
  },
  write: (text) => text,
};
