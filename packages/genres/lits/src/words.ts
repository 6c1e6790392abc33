import { type Cell, cellName, type Size } from "@gp/grid";
import { counted, type Instance, type PieceKind, TECHNIQUES } from "@gp/solver";

const regionName = (size: Size, home: readonly Cell[]): string => `the region at ${cellName(size, home[0])}`;

export const tetrominoOf = (size: Size, home: readonly Cell[]): PieceKind => ({
  noun: () => `tetromino of ${regionName(size, home)}`,
  misfit: () =>
    home.length < 4
      ? `${regionName(size, home)} has only ${counted(home.length, "cell")}, so it is too small for a tetromino`
      : `no L, I, T or S fits in ${regionName(size, home)}`,
  count: 1,
  home,
  places: [],
});

export const holeWords = (cell: Cell): Instance => ({
  name: "the rule that only regions are shaded",
  cells: [cell],
  technique: TECHNIQUES.evident,
  broken: ({ name }) => `${name([cell])} is shaded, but lies in no region`,
});
