import type { OverlayTone } from "../overlay.js";

/** CSS colours. Each overlay tone has one for its lines, and a pale `Wash` for the cells under it. */
export interface Palette extends Readonly<Record<OverlayTone | `${OverlayTone}Wash`, string>> {
  readonly paper: string;
  /** Clues, borders and the frame. */
  readonly ink: string;
  /** Grid lines, and marks that serve the answer key. */
  readonly faint: string;
  readonly solution: string;
  /** Both `ink` and `solution` must be readable on this and on `tint`. */
  readonly shaded: string;
  /** Blocked cells, capsules and coins. */
  readonly tint: string;
  /** The insides of symbols whose colour is their meaning. They do not swap in a dark theme. */
  readonly black: string;
  readonly white: string;
}

export const LIGHT_PALETTE: Palette = {
  paper: "#ffffff",
  ink: "#000000",
  faint: "#707070",
  solution: "#173f8a",
  shaded: "#a3b3cc",
  tint: "#e3e7ee",
  black: "#000000",
  white: "#ffffff",
  fault: "#c81e1e",
  faultWash: "#fddcdc",
  difference: "#b85c00",
  differenceWash: "#ffe8c2",
  hint: "#12793a",
  hintWash: "#d3f3dc",
  clue: "#7a35c4",
  clueWash: "#eadcfb",
};

export const DARK_PALETTE: Palette = {
  paper: "#1e222a",
  ink: "#eef0f4",
  faint: "#949ba8",
  solution: "#a6ccff",
  shaded: "#425478",
  tint: "#343a47",
  black: "#000000",
  white: "#ffffff",
  fault: "#ff7b7b",
  faultWash: "#55262a",
  difference: "#ffb84d",
  differenceWash: "#503b17",
  hint: "#62dd8f",
  hintWash: "#1c462d",
  clue: "#cba2ff",
  clueWash: "#3f2d5e",
};

/** For a printer with one ink. The tones of overlays differ in their forms. */
export const GREY_PALETTE: Palette = {
  ...LIGHT_PALETTE,
  faint: "#606060",
  solution: "#3c3c3c",
  shaded: "#a8a8a8",
  tint: "#e4e4e4",
  fault: "#000000",
  faultWash: "#d4d4d4",
  difference: "#000000",
  differenceWash: "#ffffff",
  hint: "#000000",
  hintWash: "#ffffff",
  clue: "#808080",
  clueWash: "#ffffff",
};
