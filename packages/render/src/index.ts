export type { BookletEntry } from "./booklet/parts.js";
export { type BookletOptions, renderBooklet } from "./booklet/render-booklet.js";
export { BOOKLET_KINDS, type BookletKind, renderRoundBooklet } from "./booklet/round-booklet.js";
export type { Overlay } from "./overlay.js";
export { DARK_PALETTE, LIGHT_PALETTE, type Palette } from "./svg/palette.js";
export { renderSvg, type SvgOptions } from "./svg/render-svg.js";
export { SVG_PITCH } from "./svg/shapes.js";
export type { Tone } from "./text/canvas.js";
export { renderText, type TextOptions } from "./text/render-text.js";
export { renderWalkthrough } from "./walkthrough/render-walkthrough.js";
export type { Walkthrough } from "./walkthrough/sections.js";
export {
  factOverlay,
  overlaysOf,
  paragraphsOf,
  placesOf,
  type ShownStep,
  type ShownThought,
} from "./walkthrough/steps.js";
