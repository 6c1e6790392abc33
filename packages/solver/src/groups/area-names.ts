import type { Cell } from "@gp/grid";
import type { View } from "../instance.js";
import type { Growth } from "./growth.js";

const MOST_CELLS_NAMED = 8;

/** `a 7`, `an 8`. */
export const withArticle = (area: number): string => `${/^(8|1[18]$)/.test(`${area}`) ? "an" : "a"} ${area}`;

/** `the 3s at r1c1 and r1c2`. */
export function nameNumbers(view: View, area: number, cells: readonly Cell[]): string {
  const distinct = [...new Set(cells)];
  if (distinct.length > MOST_CELLS_NAMED) return `the ${area}s that spread from ${view.name(cells.slice(0, 1))}`;
  return `the ${area}${distinct.length > 1 ? "s" : ""} at ${view.name(distinct)}`;
}

/** The same for numbered cells, and all that hang together with them. */
export const nameFragments = (view: View, growth: Growth, cells: readonly Cell[]): string =>
  nameNumbers(
    view,
    growth.area,
    cells.flatMap((cell) => growth.groupAt(view, cell)),
  );
