import { PuzzleError } from "@gp/genre/rules";
import { type Point, times } from "@gp/grid";
import type { Sketch } from "./sketch.js";

const outlineOf = ({ rows, columns }: Sketch): Point[] => [
  ...[-0.5, rows - 0.5].flatMap((row) => times(columns, (column) => ({ row, column }))),
  ...[-0.5, columns - 0.5].flatMap((column) => times(rows, (row) => ({ row, column }))),
];

/**
 * Some setters make a margin by erasing lines, or by drawing a frame of their own inside a frameless board.
 * The clues outside would then pass for clues inside, so such a link is refused.
 */
export function checkFrame(sketch: Sketch, hasFrame: boolean): void {
  const outline = outlineOf(sketch);
  const open = outline.filter((point) => !sketch.use("border", point));
  const hasInnerBorders = sketch.leftOver.some(({ kind }) => kind === "border");
  const isErased = open.some((point) => sketch.at("erasure", point).length > 0);
  if (isErased || (!hasFrame && open.length > 0 && hasInnerBorders)) {
    throw new PuzzleError(
      'the grid\'s frame is erased or hidden, so it is unclear where the grid ends: make margins with "White space" instead',
    );
  }
  for (const point of outline) sketch.use("erasure", point);
}
