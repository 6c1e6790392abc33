import type { Generator, Packing, Sketch } from "@gp/genre";
import { cells, makeGrid } from "@gp/grid";
import { forbidBlocks, requireConnected } from "@gp/solver";
import type { Letter } from "./letters.js";
import type { Lits, LitsSolution } from "./parse.js";
import type { LitsVariables } from "./solve.js";
import { tetrominoesIn } from "./tetrominoes.js";

/** Every tetromino in the grid, but for those that a stated solution gives another letter. */
const packingFor = (sketch: Sketch<Lits, LitsSolution>): Packing<Letter> => ({
  places: tetrominoesIn({ ...sketch, regions: makeGrid(sketch, () => 0) }, cells(sketch))
    .map(({ letter, cells }) => ({ label: letter, cells }))
    .filter(({ label, cells }) => cells.every((cell) => [label, "#", undefined].includes(sketch.solution?.[cell]))),
  rules(model, shaded) {
    forbidBlocks(model, sketch, shaded);
    requireConnected(model, sketch, shaded);
  },
});

export const generator: Generator<Lits, LitsSolution, LitsVariables> = {
  size: { rows: 10, columns: 10 },
  hasSymmetricLayouts: true,
  rulesOfLayout: ["tetromino"],
  refuse: ({ rows, columns }) =>
    Math.min(rows, columns) < 2 || rows * columns < 6 ? "a LITS needs at least 2×3 cells" : undefined,
  refuseSymmetries: ({ rows, columns }, symmetries) =>
    (rows * columns) % 2 && symmetries.some((each) => each.flipsRows)
      ? "the middle region would need a tetromino with a cell at its centre; try an even side"
      : undefined,
  refuseSketch: (sketch, _, { layouts }) =>
    layouts.canPack(packingFor(sketch)) ? undefined : "no connected tetrominoes that keep the rules fit it",

  draft: ({ sketch, layouts }) =>
    layouts.aroundPieces(packingFor(sketch), (letters) => letters.map((letter) => letter ?? ".")),
  mend: (draft, rival, { layouts }) => layouts.movedAgainst(draft, rival),
  ease: (draft, cell, { layouts }) => layouts.moved(draft, cell),
};
