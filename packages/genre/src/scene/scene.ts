import type { Cell, Direction, Edge, Point, Size } from "@gp/grid";
import type { ReleasedEntry, ReleasedSymbol } from "./released.js";
import type { PlainSymbol, SymbolShape } from "./shapes.js";

export type SceneSymbol = PlainSymbol | ReleasedSymbol;

/** A symbol by name. Where it has a `shape`, that is drawn, and the name is only the nearest plain one. */
export interface Emblem {
  readonly symbol: SceneSymbol;
  readonly shape?: SymbolShape;
  readonly label?: string;
}

/** A `Point` is a cell's centre. Halves lie on grid lines, and row -1 is just above the grid. */
export type SceneItem =
  /** `shaded` is the solver's doing; a `blocked` cell is in no region; a `void` cell is no part of the grid. */
  | { readonly kind: "fill"; readonly cell: Cell; readonly tone: "shaded" | "blocked" | "void" }
  | {
      readonly kind: "text";
      readonly at: Point;
      readonly text: string;
      readonly inCorner?: boolean;
      readonly arrow?: Direction;
    }
  /** Up to four texts that share a cell. */
  | { readonly kind: "cluster"; readonly cell: Cell; readonly texts: readonly string[] }
  | ({ readonly kind: "symbol"; readonly at: Point } & Emblem)
  /** A dark cell. Where it has a text, a diagonal parts its lower left from its upper right. */
  | {
      readonly kind: "split";
      readonly cell: Cell;
      readonly lower?: string | undefined;
      readonly upper?: string | undefined;
    }
  /** Straight to the right, or straight down: between the centres of cells, or between their corners. */
  | { readonly kind: "line"; readonly from: Point; readonly to: Point; readonly isDouble?: boolean }
  | { readonly kind: "pips"; readonly cell: Cell; readonly count: number }
  /** A `border` cuts an edge and a `link` runs along it. `no-link` and `no-border` are a solver's notes. */
  | { readonly kind: "border" | "link" | "no-link" | "no-border"; readonly edge: Edge }
  /** A rectangle of cells from its top left: on the grid lines, or as a capsule just inside them. */
  | { readonly kind: "outline"; readonly cell: Cell; readonly size: Size; readonly form: "box" | "capsule" };

export type PlainEntry =
  | { readonly kind: "text"; readonly text: string }
  | ({ readonly kind: "symbol" } & Emblem)
  /** A piece that covers several cells, counted from its top left. */
  | { readonly kind: "figure"; readonly parts: readonly { readonly at: Point; readonly shape: SymbolShape }[] }
  | { readonly kind: "capsule"; readonly length: number; readonly label: string };

export type LegendEntry = PlainEntry | ReleasedEntry;

/** What is supplied beside the grid: a fleet, a list of words. */
export interface Legend {
  readonly title: string;
  readonly entries: readonly LegendEntry[];
}

/** How a genre draws a puzzle. */
export interface Drawing {
  /** `boxes` stand apart, with room for signs between them. */
  readonly gridLines: "solid" | "dotted" | "none" | "boxes";
  /** A dot at each corner of a cell stands in for the frame. */
  readonly hasCornerDots?: boolean;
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
  /** Cells that are tinted for a theme's sake. */
  readonly decoration?: readonly Cell[] | undefined;
}
