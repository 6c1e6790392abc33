import type { DraftContext, Variables } from "./genre.js";
import type { Puzzle } from "./puzzle.js";

/** @deprecated It is now called `DraftContext`. */
export type Workshop<P extends Puzzle, S, V extends Variables> = DraftContext<P, S, V>;
