import type { Cell, Edge, Point, Polyomino, Size } from "@gp/grid";

export type SceneSymbol =
  | "white-circle"
  | "black-circle"
  | "white-square"
  | "triangle"
  | "star"
  | "cross"
  | "dot"
  | "plus"
  | "minus"
  | "waves"
  | "coin"
  | "ham"
  | "bread"
  /** A smaller white circle, which may sit on a grid line. */
  | "centre"
  | "ship-single"
  | "ship-middle"
  /** A piece of a ship whose form is not told. */
  | "ship-piece"
  /** The ends of a ship, named for the side that is round. */
  | "ship-left"
  | "ship-right"
  | "ship-top"
  | "ship-bottom";

/** A `Point` is a cell's centre. Halves lie on grid lines, and row -1 is just above the grid. */
export type SceneItem =
  /** `shaded` is the solver's doing; a `blocked` cell is in no region; a `void` cell is no part of the grid. */
  | { readonly kind: "fill"; readonly cell: Cell; readonly tone: "shaded" | "blocked" | "void" }
  | { readonly kind: "text"; readonly at: Point; readonly text: string; readonly inCorner?: boolean }
  /** Up to four texts that share a cell. */
  | { readonly kind: "cluster"; readonly cell: Cell; readonly texts: readonly string[] }
  | { readonly kind: "symbol"; readonly at: Point; readonly symbol: SceneSymbol; readonly label?: string }
  | { readonly kind: "pips"; readonly cell: Cell; readonly count: number }
  /** A `border` cuts an edge and a `link` runs along it. `no-link` and `no-border` are a solver's notes. */
  | { readonly kind: "border" | "link" | "no-link" | "no-border"; readonly edge: Edge }
  /** A rectangle of cells from its top left: on the grid lines, or as a capsule just inside them. */
  | { readonly kind: "outline"; readonly cell: Cell; readonly size: Size; readonly form: "box" | "capsule" };

export type LegendEntry =
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "symbol"; readonly symbol: SceneSymbol; readonly label?: string }
  | { readonly kind: "ship"; readonly shape: Polyomino }
  | { readonly kind: "pill"; readonly length: number; readonly label: string };

/** What is supplied beside the grid: a fleet, a list of words. */
export interface Legend {
  readonly title: string;
  readonly entries: readonly LegendEntry[];
}

/** How a genre draws a puzzle. */
export interface Drawing {
  /** `boxes` draws each cell as a box apart from the others, with room for signs between them. */
  readonly gridLines: "solid" | "dotted" | "none" | "boxes";
  /** The frame is drawn like the other grid lines, because the solver may draw along it. */
  readonly hasThinFrame?: boolean;
  readonly items: readonly SceneItem[];
  readonly legend?: Legend;
}

/** A puzzle as something to look at, in terms that name no genre. */
export interface Scene extends Size, Drawing {
  readonly title: string;
  /** What the solver has drawn, over the puzzle's own `items`. */
  readonly solution: readonly SceneItem[];
  /** Marks that serve the answer key alone. */
  readonly answerRows: readonly number[];
  readonly answerCells: readonly Cell[];
  readonly numbersColumns: boolean;
}
