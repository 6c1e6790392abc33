export { type BookletEntry, type BookletOptions, renderBooklet } from "./booklet/render-booklet.js";
export type { Overlay } from "./overlay.js";
export { DARK_PALETTE, LIGHT_PALETTE, type Palette } from "./svg/palette.js";
export { renderSvg, type SvgOptions } from "./svg/render-svg.js";
export { SVG_PITCH } from "./svg/shapes.js";
export type { Tone } from "./text/canvas.js";
export { renderText, type TextOptions } from "./text/render-text.js";
export { renderWalkthrough, type Walkthrough } from "./walkthrough/render-walkthrough.js";
export {
  factOverlay,
  overlaysOf,
  paragraphsOf,
  placesOf,
  type ShownStep,
  type ShownThought,
} from "./walkthrough/steps.js";
