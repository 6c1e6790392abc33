export { defineGenre, type Variant, variant } from "./define-genre.js";
export type {
  CountResult,
  Draft,
  Generator,
  Genre,
  SolveOptions,
  SolveResult,
  Solving,
  Variables,
  Workshop,
} from "./genre.js";
export { noRoomForLoop } from "./loop-rules.js";
export { readPicture } from "./read-picture.js";
export * from "./rules.js";
