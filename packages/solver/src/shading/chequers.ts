import { not } from "@gp/engine";
import { blocks, cellName, type Size } from "@gp/grid";
import type { Instance } from "../instance.js";
import type { Model } from "../model.js";
import type { Shading } from "./shading.js";

/**
 * No 2×2 block is shaded like a chessboard. It follows wherever both kinds of cell must connect, to one another or
 * to the border. `harm` says what such a block would do: `cut the cave in two`.
 */
export function forbidChequers(model: Model, size: Size, shaded: Shading, harm: string): void {
  const describe = (cells: readonly number[]): Instance => {
    const block = `the 2×2 block from ${cellName(size, cells[0])} to ${cellName(size, cells[3])}`;
    return {
      name: block,
      cells,
      technique: { name: "no chessboard", cost: 2 },
      clash: `make a chessboard of ${block}`,
      explain: ({ claim }) => `a chessboard pattern in ${block} would ${harm}, so ${claim}`,
      broken: () => `${block} is a chessboard pattern, which would ${harm}`,
    };
  };
  model.each(blocks(size), describe, ([topLeft, topRight, bottomLeft, bottomRight]) => {
    model.forbid(shaded[topLeft], not(shaded[topRight]), not(shaded[bottomLeft]), shaded[bottomRight]);
    model.forbid(not(shaded[topLeft]), shaded[topRight], shaded[bottomLeft], not(shaded[bottomRight]));
  });
}
