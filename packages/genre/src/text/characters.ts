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
export const plainDashes = (text: string): string => text.replace(/[\u2010-\u2015\u2212\ufe58\ufe63]/g, "-");

let segmenter: Intl.Segmenter | undefined;

/** Cuts text into characters as a reader sees them. */
export function graphemes(text: string): string[] {
  if (isAscii(text)) return text.split("");
  segmenter ??= new Intl.Segmenter("en");
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}
