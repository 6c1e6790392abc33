import type { Literal } from "@gp/engine";
import { type Cell, cellName, columnsOf, type Regions, rowsOf, type Size } from "@gp/grid";
import { TECHNIQUES } from "../instance.js";
import type { Model } from "../model.js";
import type { Shading } from "./shading.js";

/** No straight run of unshaded cells crosses two borders of the regions. */
export function forbidLongRuns(model: Model, size: Size, regions: Regions, shaded: Shading): void {
  const spans = [...rowsOf(size), ...columnsOf(size)].flatMap((line) => {
    const starts = [...line.keys()].filter((place) => place > 0 && regions[line[place]] !== regions[line[place - 1]]);
    return starts.slice(1).map((start, index) => line.slice(starts[index] - 1, start + 1));
  });
  model.each(
    spans,
    (cells: readonly Cell[]) => {
      const name = `the run from ${cellName(size, cells[0])} to ${cellName(size, cells[cells.length - 1])}`;
      return {
        name,
        cells,
        technique: TECHNIQUES.oneRule,
        clash: `leave ${name} unshaded across two borders`,
        explain: ({ claim }) => `${name} crosses two borders and cannot be all unshaded, so ${claim}`,
        broken: () => `${name} is unshaded across two borders`,
      };
    },
    (cells) => model.requireAny(cells.map((cell): Literal => shaded[cell])),
  );
}
