import { type Literal, not } from "@gp/engine";
import { type Cell, cellCount, cells, nameCells, type Size } from "@gp/grid";
import type { Instance, Technique } from "../instance.js";
import type { Model } from "../model.js";
import type { Shading } from "../shading/shading.js";

const OPPOSITE_CELLS = { name: "opposite cells", cost: 1 };
const HALF_TURN = { name: "half turn", cost: 6 };
const CORNER_PARITY = { name: "corner parity", cost: 8 };

/** A fact about the whole board, which is argued once, so that later steps need only name it. */
function theorem(model: Model, technique: Technique, reason: string, holds: string, fails: string): Literal {
  const literal = model.boolean();
  model.notions([literal], () => ({ cells: [], holds, fails }));
  model.instance(
    () => ({ name: `the ${technique.name}`, technique, explain: () => `${reason}, so ${holds}`, broken: () => reason }),
    () => model.require(literal),
  );
  return literal;
}

export function swapByHalfTurn(model: Model, size: Size, shaded: Shading, reason: string): void {
  const isHalfTurn = theorem(
    model,
    HALF_TURN,
    reason,
    "a half turn about the centre of the grid swaps the halves",
    "no half turn swaps the halves",
  );
  const last = cellCount(size) - 1;
  const describe = (): Instance => ({
    name: "the half turn",
    technique: OPPOSITE_CELLS,
    propagatesFully: true,
    explain({ claim, concludes, say }) {
      const sources = shaded.flatMap((literal, cell) =>
        concludes(shaded[last - cell]) ? not(literal) : concludes(not(shaded[last - cell])) ? literal : [],
      );
      return `the half turn swaps the halves. As ${say(sources)}, on the opposite side ${claim}`;
    },
    broken({ uses }) {
      const isAlike = (cell: Cell): boolean =>
        [shaded[cell], shaded[last - cell]].every(uses) || [shaded[cell], shaded[last - cell]].map(not).every(uses);
      const cell = cells(size).find(isAlike) ?? 0;
      return `${nameCells(size, [cell, last - cell])} are a half turn apart, but lie in the same half`;
    },
  });
  model.instance(describe, () =>
    model.when(isHalfTurn, () => {
      for (let cell = 0; cell < last - cell; cell++) model.same(shaded[cell], not(shaded[last - cell]));
    }),
  );
}

export function keepOffGaps(model: Model, size: Size, shaded: Shading, gaps: readonly (readonly [Cell, Cell])[]): void {
  if (gaps.length === 0) return;
  const rule = "the line between the halves meets a side only an odd number of cells from its end";
  const isOnColour = theorem(
    model,
    CORNER_PARITY,
    `with no 2×2 block in either half, the line between them passes all ${(size.rows - 1) * (size.columns - 1)} inner corners. Coloured as a chessboard, they have one more of one colour, which the first and the last must have`,
    rule,
    "the line between the halves may meet a side anywhere",
  );
  model.each(
    gaps,
    (cells) => ({
      name: `the rim at ${nameCells(size, cells)}`,
      clash: `make the halves meet between ${nameCells(size, cells)}`,
      cells,
      explain: ({ claim }) => `${rule}, and not between ${nameCells(size, cells)}, so ${claim}`,
      broken: () => `the halves meet between ${nameCells(size, cells)}, an even number of cells along the side`,
    }),
    ([one, other]) => model.when(isOnColour, () => model.same(shaded[one], shaded[other])),
  );
}
