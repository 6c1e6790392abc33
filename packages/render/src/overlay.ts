import type { Cell, Edge, Point } from "@gp/grid";

export type OverlayTone = "fault" | "difference" | "hint" | "clue";

/** Places to draw attention to. `points` reach what is in no cell, such as a clue outside the grid. */
export interface Overlay {
  readonly tone: OverlayTone;
  readonly cells?: readonly Cell[] | undefined;
  readonly edges?: readonly Edge[] | undefined;
  readonly points?: readonly Point[] | undefined;
}
