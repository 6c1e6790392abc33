import type { Appeal, Cell, Loop, Point, Regions } from "@gp/grid";
import type { Model, Shading } from "@gp/solver";
import type { Draft } from "./genre.js";
import type { Puzzle } from "./puzzle.js";

/** Pieces of which some are to be placed, with no two on one cell, and no two of one label side by side. */
export interface Packing<Label> {
  readonly places: readonly { readonly cells: readonly Cell[]; readonly label: Label }[];
  /** Whatever else the cells that they cover must meet. */
  rules(model: Model, covered: Shading): void;
}

/** The regions around a cell are to be made afresh, and the others stay. */
export interface Patch {
  readonly regions: Regions;
  readonly cell: Cell;
}

/**
 * Ways to make and to change loops and regions. Those for regions keep what the sketch has drawn, and the symmetry that is asked of a layout.
 * They come with the context, so they add nothing to a genre's bundle. Those that take or give a draft need a `regions` field.
 */
export interface Layouts<P extends Puzzle, S> {
  /** The cells of each region that the sketch has drawn. */
  readonly drawn: readonly (readonly Cell[])[];
  /** A draft with these regions. Where each has a number in `grid`, that stands where the sketch or the symmetry wants it. */
  draftOf(regions: Regions, solution: S): Draft<P, S>;
  /** One of the cells in which a rival differs from the solution. */
  doubtful(draft: Draft<P, S>, rival: S): Cell;

  /** A random loop, which leans to whatever has appeal. */
  loop(appeal: Appeal): Loop;
  /** The loop, drawn afresh around a cell. */
  loopRedrawn(loop: Loop, cell: Cell, appeal: Appeal): Loop;

  /** Regions grown out of these cells, and out of those that must hold a number. With `each`, every region has so many. */
  grown(seeds: readonly Cell[], each?: number): Regions | undefined;
  /** Rectangles that suit the sketch's solution, if it has one. */
  rectangles(mostCells: number): Regions | undefined;
  /** As many dominoes as fit. */
  dominoes(mayPair: (one: Cell, other: Cell) => boolean): Regions;
  /** Regions that look the same after half a turn. Each of the `centres` is that of one. They keep the wanted borders. */
  aboutCentres(centres: readonly Point[], patch?: Patch): Regions | undefined;
  /** Some ways to cut a loop into stretches, each with one of the cells that are off it. The most even come first. */
  alongLoop(loop: Loop, patch?: Patch): Regions[];
  /** Pieces that cover the cells that are wanted as shaded, each in a region of its own, such that no other solution is left. */
  aroundPieces<Label>(
    packing: Packing<Label>,
    solutionOf: (labels: readonly (Label | null)[]) => S,
  ): Draft<P, S> | undefined;
  /** Whether there are any pieces for `aroundPieces` to begin with. */
  canPack<Label>(packing: Packing<Label>): boolean;

  /** Hands the cell, or one beside it, to the next region. The solution stays, as it does in those below. */
  moved(draft: Draft<P, S>, cell: Cell): Draft<P, S> | undefined;
  /** Hands a cell to the next region, if possible so that the rival fails. */
  movedAgainst(draft: Draft<P, S>, rival: S): Draft<P, S> | undefined;
  /** Makes other rectangles of the regions around the cell. */
  retiled(draft: Draft<P, S>, cell: Cell, mostCells: number): Draft<P, S> | undefined;
  /** Cuts the cell's region in two along a grid line. */
  cut(draft: Draft<P, S>, cell: Cell): Draft<P, S> | undefined;
  /** Cuts a region in two along a grid line, if possible so that the rival fails. */
  cutAgainst(draft: Draft<P, S>, rival: S): Draft<P, S> | undefined;
}
