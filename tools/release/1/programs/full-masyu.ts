import { variant } from "@gp/genre";
import { cellName, cells, cellsWhere, isOnLoop } from "@gp/grid";
import { masyu } from "@gp/masyu";

export const fullMasyu = variant(masyu, {
  id: "full-masyu",
  name: "Full Masyu",
  rules: { "every-cell": "The loop visits every cell." },
  validate: (puzzle, loop) =>
    cellsWhere(loop, (sign) => !isOnLoop(sign)).map((cell) => ({
      rule: "every-cell",
      message: `The loop misses ${cellName(puzzle, cell)}.`,
      cells: [cell],
    })),
  constrain(model, { loop }, puzzle) {
    for (const cell of cells(puzzle)) model.require(loop.visits(cell));
  },
});
