const BEYOND_ASCII = /[\u0080-\uffff]/;
const STAND_INS = /[\u00a0\u2000-\u200a\u202f\u205f\u3000\ufeff\uff01-\uff5e]/g;
const FULL_WIDTH_OFFSET = 0xfee0;

export const isAscii = (text: string): boolean => !BEYOND_ASCII.test(text);

/** Plain spaces for wide and non-breaking ones, and ASCII for full-width signs. Every column stays where it was. */
export function plain(text: string): string {
  return text.replace(STAND_INS, (sign) =>
    sign > "\uff00" ? String.fromCharCode(sign.charCodeAt(0) - FULL_WIDTH_OFFSET) : " ",
  );
}

/** A hyphen for every dash and minus sign. */
export const plainDashes = (text: string): string => text.replace(/[\p{Pd}\u2043\u2212]/gu, "-");

/** Anything but the common letters and signs that never join a neighbour. */
const MAY_JOIN =
  /[^ -\u02ff\u0370-\u0482\u2010-\u2027\u2190-\u2bff\u3041-\u3096\u30a1-\u30ff\u4e00-\u9fff\uac00-\ud7a3]/;
/** The segmenter's time grows with the square of the text's length, so it gets one stretch at a time. */
const STRETCH = 256;

let segmenter: Intl.Segmenter | undefined;

/** Cuts text into characters as a reader sees them. */
export function graphemes(text: string): string[] {
  if (!MAY_JOIN.test(text)) return text.split("");
  segmenter ??= new Intl.Segmenter("en");
  const characters: string[] = [];
  for (let start = 0; start < text.length; ) {
    const found = Array.from(segmenter.segment(text.slice(start, start + STRETCH)), ({ segment }) => segment);
    // The cut may have split a character, or the surrogate pair that goes on with the one before.
    for (const character of start + STRETCH < text.length && found.length > 2 ? found.slice(0, -2) : found) {
      characters.push(character);
      start += character.length;
    }
  }
  return characters;
}
