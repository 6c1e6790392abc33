import type { Point, Size } from "@gp/grid";
import { widthOf } from "../characters.js";
import type { Segment } from "../layout.js";
import { type Attributes, element, escaped, rounded } from "../markup.js";

/** The side of a cell in the units of the `viewBox`, whose origin is the grid's top left corner. */
export const SVG_PITCH = 40;

export interface Position {
  readonly x: number;
  readonly y: number;
}

export const centreOf = ({ row, column }: Point): Position => ({
  x: (column + 0.5) * SVG_PITCH,
  y: (row + 0.5) * SVG_PITCH,
});

export const circle = ({ x, y }: Position, radius: number, style: Attributes): string =>
  element("circle", { cx: x, cy: y, r: radius, ...style });

export const square = ({ x, y }: Position, side: number, style: Attributes): string =>
  element("rect", { x: x - side / 2, y: y - side / 2, width: side, height: side, ...style });

/** A block of cells from its top left, drawn `inset` within the grid lines. */
export function block({ row, column }: Point, { rows, columns }: Size, inset: number, style: Attributes): string {
  return element("rect", {
    x: column * SVG_PITCH + inset,
    y: row * SVG_PITCH + inset,
    width: columns * SVG_PITCH - 2 * inset,
    height: rows * SVG_PITCH - 2 * inset,
    ...style,
  });
}

export const path = (steps: string, style: Attributes): string =>
  steps ? element("path", { d: steps, ...style }) : "";

/** A path whose steps are all relative, starting from a position. */
export const figure = ({ x, y }: Position, steps: string, style: Attributes): string =>
  path(`M${rounded(x)} ${rounded(y)}${steps}`, style);

export const stroke = (colour: string, width: number): Attributes => ({ stroke: colour, "stroke-width": width });

/** The steps of a path along some segments, with those in a line joined into one. */
export function trace(segments: readonly Segment[]): string {
  const traceAll = (runs: Segment["runs"], line: keyof Point, along: keyof Point, command: string): string => {
    const sorted = segments
      .filter((segment) => segment.runs === runs)
      .sort((one, other) => one[line] - other[line] || one[along] - other[along]);
    const joins = (one?: Segment, next?: Segment): boolean =>
      one !== undefined && next !== undefined && one[line] === next[line] && next[along] - one[along] <= 1;
    return sorted
      .map((segment, index) => {
        const start = joins(sorted[index - 1], segment)
          ? ""
          : `M${segment.column * SVG_PITCH} ${segment.row * SVG_PITCH}`;
        return joins(segment, sorted[index + 1]) ? start : `${start}${command}${(segment[along] + 1) * SVG_PITCH}`;
      })
      .join("");
  };
  return traceAll("across", "row", "column", "H") + traceAll("down", "column", "row", "V");
}

/** The font is the reader's, so this is an estimate that errs on the wide side. */
export function textWidth(text: string, fontSize: number): number {
  const broad = (text.match(/[\p{Lu}mw]/gu)?.length ?? 0) + (text.match(/[MWЖШЩЮÆŒ]/g)?.length ?? 0);
  return fontSize * (0.58 * widthOf(text) + 0.17 * broad);
}

export interface Lettering {
  readonly size: number;
  readonly colour: string;
  /** The text shrinks to fit this width. */
  readonly room?: number;
  readonly anchor?: "start";
}

/** Half the height of a capital. Printers' software often ignores `dominant-baseline`. */
const HALF_CAPITAL = 0.355;

export function lettering({ x, y }: Position, text: string, { size, colour, room, anchor }: Lettering): string {
  const fitted = room === undefined ? size : Math.min(size, room / textWidth(text, 1));
  const attributes = { x, y: y + HALF_CAPITAL * fitted, "font-size": fitted, fill: colour, "text-anchor": anchor };
  return element("text", attributes, escaped(text));
}
