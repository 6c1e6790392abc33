import { graphemes } from "@gp/genre/rules";

/** What would drive a terminal, reorder a line, or make XML ill-formed. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Noncharacter_Code_Point}]/gu;
const WIDE =
  /^[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\ua960-\ua97f\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{1b000}-\u{1b2ff}\u{20000}-\u{3ffff}\p{Emoji_Presentation}]|^\p{Emoji}\ufe0f/u;

export const printable = (text: string): string => text.replace(/[\t\n]/g, " ").replace(UNPRINTABLE, "\ufffd");

export const isWide = (grapheme: string): boolean => WIDE.test(grapheme);

/** How many columns of a terminal a text takes. */
export const widthOf = (text: string): number =>
  graphemes(text).reduce((width, grapheme) => width + (isWide(grapheme) ? 2 : 1), 0);
