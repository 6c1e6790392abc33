import type { Grounds } from "@gp/analysis";
import { cellCount } from "@gp/grid";
import { type Overlay, placesOf } from "@gp/render";
import type { Loaded } from "../reading.js";

/** Rings each clue where it stands. Where there is no clue, it is the regions that matter, unless that is most of the grid. */
export function clueOverlay(
  { genre, puzzle }: Loaded,
  tone: Overlay["tone"],
  { clues, regions }: Pick<Grounds, "clues" | "regions">,
): Overlay {
  const cells = [...new Set(regions.flat())];
  return {
    tone,
    points: placesOf(genre, puzzle, clues),
    cells: clues.length > 0 || 2 * cells.length > cellCount(puzzle) ? [] : cells,
  };
}
