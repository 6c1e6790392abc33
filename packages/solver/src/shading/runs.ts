import { type Cell, columnsOf, type Regions, rowsOf, type Size } from "@gp/grid";
import type { Model } from "../model.js";
import type { Shading } from "./shading.js";

/** No straight run of unshaded cells crosses two borders of the regions. */
export function forbidLongRuns(model: Model, size: Size, regions: Regions, shaded: Shading): void {
  const spans: Cell[][] = [];
  for (const line of [...rowsOf(size), ...columnsOf(size)]) {
    for (let place = 1, lastBorder = 0; place < line.length; place++) {
      if (regions[line[place]] === regions[line[place - 1]]) continue;
      if (lastBorder > 0) spans.push(line.slice(lastBorder - 1, place + 1));
      lastBorder = place;
    }
  }
  model.each(
    spans,
    (cells) => model.teaching.shading.runWords(size, cells),
    (cells) => model.requireAny(cells.map((cell) => shaded[cell])),
  );
}
