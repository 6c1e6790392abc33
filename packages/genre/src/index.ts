export { noRoomForLoop } from "./checks/loops.js";
export { asymmetryOfCrossword, crosswordFor } from "./crossword-for.js";
export { defineGenre } from "./define-genre.js";
export type { Workshop } from "./deprecated.js";
export type {
  Conventions,
  CountResult,
  Draft,
  DraftContext,
  Generator,
  Genre,
  SolveOptions,
  SolveResult,
  Solving,
  Standing,
  Variables,
} from "./genre.js";
export type { Layouts, Packing, Patch } from "./layouts.js";
export { openEntries } from "./open-entries.js";
export { readPicture } from "./read-picture.js";
export { requireRoomForClues } from "./room-for-clues.js";
export * from "./rules.js";
export { symbolsIn } from "./symbols-in.js";
export { type Variant, variant } from "./variant.js";
