import { graphemes } from "@gp/genre/rules";

/** What would drive a terminal, reorder a line, or make XML ill-formed. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Noncharacter_Code_Point}]/gu;
const WIDE =
  /^[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\ua960-\ua97f\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{1b000}-\u{1b2ff}\u{20000}-\u{3ffff}\p{Emoji_Presentation}]|^\p{Emoji}\ufe0f/u;
/** A mark with nothing to sit on takes no column of its own. */
const BASELESS = /^[\p{M}\p{Cf}]/u;
/** Nearly all of a picture is made of these, each one column wide. Segmenting them would take most of the time. */
const SIMPLE = /^[ -~·×÷•→−≈★\u2500-\u25fc]*$/;

export const printable = (text: string): string =>
  SIMPLE.test(text) ? text : text.replace(/[\t\n]/g, " ").replace(UNPRINTABLE, "\ufffd");

/** What a terminal shows in each column. The second column of a wide character is empty. */
export function terminalColumns(text: string): string[] {
  if (SIMPLE.test(text)) return text.split("");
  return graphemes(printable(text)).flatMap((grapheme) => {
    if (BASELESS.test(grapheme)) return "\ufffd";
    return WIDE.test(grapheme) ? [grapheme, ""] : grapheme;
  });
}

export const widthOf = (text: string): number => terminalColumns(text).length;
