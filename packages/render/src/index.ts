export type { Overlay } from "./overlay.js";
export type { Tone } from "./text/canvas.js";
export { renderText, type TextOptions } from "./text/render-text.js";
