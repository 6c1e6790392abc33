import type { Generator } from "@gp/genre";
import { blocks, type Cell, cells, cellsWhere, growRegions, handOvers, makeGrid, neighbours } from "@gp/grid";
import type { Lits, LitsSolution } from "./parse.js";
import type { LitsVariables } from "./solve.js";
import { tetrominoesIn } from "./tetrominoes.js";

export const generator: Generator<Lits, LitsSolution, LitsVariables> = {
  size: { rows: 10, columns: 10 },
  refuse: ({ rows, columns }) =>
    Math.min(rows, columns) < 2 || rows * columns < 6 ? "a LITS needs at least 2×3 cells" : undefined,

  // Tetrominoes are added to one another until none fits, and then a region is grown around each.
  draft({ size, random, blank, checkTime }) {
    const adjacent = neighbours(size);
    const solution = makeGrid(size, (): LitsSolution[number] => ".");
    const candidates = random.shuffled(tetrominoesIn(blank({ regions: makeGrid(size, () => 0) }), cells(size)));
    const placed: (readonly Cell[])[] = [];
    const fits = ({ letter, cells }: (typeof candidates)[number]): boolean => {
      if (cells.some((cell) => solution[cell] !== ".")) return false;
      const beside = cells.flatMap((cell) => adjacent[cell].map((other) => solution[other]));
      if (beside.includes(letter) || (placed.length > 0 && beside.every((sign) => sign === "."))) return false;
      return !blocks(size).some((block) => block.every((cell) => solution[cell] !== "." || cells.includes(cell)));
    };
    for (let next = candidates.find(fits); next; next = candidates.find(fits)) {
      checkTime();
      for (const cell of next.cells) solution[cell] = next.letter;
      placed.push(next.cells);
    }
    return { puzzle: blank({ regions: growRegions(size, placed, random) }), solution };
  },

  mend({ puzzle, solution }, rival, { random }) {
    const free = cellsWhere(solution, (sign) => sign === ".");
    const harmful = free
      .filter((cell) => rival[cell] !== ".")
      .flatMap((cell) => handOvers(puzzle, puzzle.regions, cell));
    const changes =
      harmful.length > 0 || free.length === 0 ? harmful : handOvers(puzzle, puzzle.regions, random.pick(free));
    return changes.length === 0 ? undefined : { puzzle: { ...puzzle, regions: random.pick(changes) }, solution };
  },
};
