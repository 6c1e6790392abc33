import type { Cell, Grid, Random, Size, Symmetry } from "@gp/grid";
import type { Model, Picture } from "@gp/solver";
import type { GenreRules } from "./contract.js";
import type { Sketch } from "./format/sketch.js";
import type { Layouts } from "./layouts.js";
import type { Puzzle } from "./puzzle.js";
import type { Marks } from "./solutions/kind.js";

/** What a genre's model hands back: its picture, and whichever variables a variant may want. */
export interface Variables {
  readonly picture: Picture;
}

export interface SolveOptions {
  readonly timeoutMs?: number | undefined;
  /** Where there are several solutions, picks which are found first. */
  readonly seed?: number | undefined;
}

export type SolveResult<S> =
  | { readonly status: "unique"; readonly solution: S }
  | { readonly status: "multiple"; readonly solution: S; readonly other: S }
  | { readonly status: "none" }
  /** `solution` is there if one was found, but not proved to be the only one. */
  | { readonly status: "timeout"; readonly solution?: S };

export interface CountResult {
  readonly count: number;
  /** False where the limit or the time ended the count. */
  readonly exact: boolean;
  readonly timedOut: boolean;
}

/** A layout and a solution of it. It needs no clues: all that the solution allows are added to it. */
export interface Draft<P extends Puzzle, S> {
  readonly puzzle: P;
  readonly solution: S;
}

/** What a genre is given to make a draft. */
export interface DraftContext<P extends Puzzle, S, V extends Variables> {
  readonly size: Size;
  readonly random: Random;
  /** The user's own words, for a genre that places words. */
  readonly words?: readonly string[];
  /** More than an easy puzzle was asked for, which matters to a genre whose drafts are mostly easy. */
  readonly wantsDepth: boolean;
  /** The grade that is sought. For the upper two, a genre may choose numbers or a layout that leave more open. */
  readonly aim: "easy" | "medium" | "hard" | "expert";
  /** What the author has stated. A draft that does not keep it is thrown away. */
  readonly sketch: Sketch<P, S>;
  /** What the sketch states of the solution. */
  readonly wanted: Marks;
  /** What the symmetry that was asked for maps the grid by. */
  readonly symmetries: readonly Symmetry[];
  readonly layouts: Layouts<P, S>;
  /** A cell and its images under the symmetry that was asked for. Either all of them hold a clue, or none does. */
  orbitOf(cell: Cell): readonly Cell[];
  /** A puzzle of the size, with this layout and with what the sketch states, which comes first. */
  blank(layout?: Partial<P>): P;
  /** A random solution that fits the sketch, and meets what `style` adds to the model, if one is found with modest effort. */
  sample(puzzle: P, style?: (model: Model, variables: V) => void): S | undefined;
  /** Whether a draft's solution is its only one. */
  isUnique(draft: Draft<P, S>): boolean;
  /** Throws at the deadline. A long loop calls it. */
  checkTime(): void;
}

/** How the genre's published puzzles look, where that is not with as few clues as will do. */
export interface Conventions {
  /** The fields, by property, that show every clue. */
  readonly shown?: readonly string[];
  /** The fields that hold no clue, if it can be helped. */
  readonly avoided?: readonly string[];
  /** The share of the cells that hold a clue, at the least. */
  readonly density?: number;
}

/** A layout of entries that stand in cells of `grid`, such as trees or islands. */
export interface Standing<P extends Puzzle, S> {
  /** The layout with an entry in just the cells that are `taken`, each saying as little as it can. */
  layoutAt(taken: Grid<boolean>, stated: P): Partial<P>;
  /** For each entry that a solution needs, the cells in which it could stand. */
  homesIn(solution: S, size: Size): readonly (readonly Cell[])[];
  /** The draft with all that its entries can tell of the solution, where that is layout and not clues. */
  told?(draft: Draft<P, S>): Draft<P, S>;
}

/** A genre's part in making puzzles. Proving them unique and dropping clues is the same for all. */
export interface Generator<P extends Puzzle, S, V extends Variables> {
  /** The usual size in a competition. */
  readonly size: Size;
  readonly conventions?: Conventions;
  /** Its layouts follow the `symmetries` of the context. Otherwise symmetry is for clues inside the grid alone. */
  readonly hasSymmetricLayouts?: boolean;
  /** Only the shape of its open cells follows them, so that the solution need not. */
  readonly hasSymmetricShapes?: boolean;
  /** Those that the layout takes unasked for an upper grade: what closes one way forward then closes its images too. */
  hardSymmetries?(size: Size, aim: "hard" | "expert"): readonly Symmetry[];
  /** With it, the entries are placed for the genre wherever a sketch or a symmetry has a say in them. */
  readonly standing?: Standing<P, S>;
  /** Why there is no puzzle of a size, or from the user's words, if there is none. */
  refuse?(size: Size, words?: readonly string[]): string | undefined;
  /** The rules that depend on the layout. A stated solution that breaks any other is refused. */
  readonly rulesOfLayout?: readonly string[];
  /** Why no puzzle with these symmetries has just one solution, if none has. */
  refuseSymmetries?(size: Size, symmetries: readonly Symmetry[]): string | undefined;
  /** Why a sketch cannot be completed with any layout, where that is plain. */
  refuseSketch?(sketch: Sketch<P, S>, wanted: Marks, context: DraftContext<P, S, V>): string | undefined;
  /** The lists and the layout that can be read off a stated solution. Of those that are stated, only what has `spots` is replaced. */
  impliedBy?(solution: S, sketch: Sketch<P, S>): Partial<P>;
  /** Requires that some clue could stand in a cell. With it, a `pattern` is met far sooner. */
  allowClue?(model: Model, variables: V, cell: Cell, puzzle: P): void;
  /** How much a draft with all its clues is unlike a published puzzle, in cells' worth. 0 for a good one. */
  flaws?(draft: Draft<P, S>): number;
  /** One try. It is called again if it gives nothing, or nothing that can be made unique. */
  draft(context: DraftContext<P, S, V>): Draft<P, S> | undefined;
  /** Where all clues still leave a `rival` solution: changes the layout a little, to the rival's harm. */
  mend?(draft: Draft<P, S>, rival: S, context: DraftContext<P, S, V>): Draft<P, S> | undefined;
  /** Where all clues still leave it harder than was asked: changes the layout near a `cell` that is slow to settle. */
  ease?(draft: Draft<P, S>, cell: Cell, context: DraftContext<P, S, V>): Draft<P, S> | undefined;
  /** Changes the layout a little near a cell, at random, in the search for a harder puzzle. `ease`, unless given. */
  vary?(draft: Draft<P, S>, cell: Cell, context: DraftContext<P, S, V>): Draft<P, S> | undefined;
}

export interface Solving<P extends Puzzle, S, V extends Variables> {
  /** States the puzzle in a model. */
  build(model: Model, puzzle: P): V;
  /** Adds shortcuts and advice that speed the search. It may lean on every rule and clue, as hints do without it. */
  tune?(model: Model, variables: V, puzzle: P): void;
  /** Adds the genre's classic patterns, each an instance under the rules and clues that it follows from, for hints. */
  teach?(model: Model, variables: V, puzzle: P): void;
  readonly generator?: Generator<P, S, V>;
}

export interface Genre<P extends Puzzle = Puzzle, S = unknown, V extends Variables = Variables>
  extends GenreRules<P, S>,
    Solving<P, S, V> {
  /** Finds a solution and proves that there is no other, or finds another. Each has passed the validator. */
  solve(puzzle: P, options?: SolveOptions): SolveResult<S>;
  count(puzzle: P, options?: SolveOptions & { readonly limit?: number | undefined }): CountResult;
  /** Calls `visit` with each solution until it returns false. */
  enumerate(puzzle: P, visit: (solution: S) => boolean, options?: SolveOptions): "exhausted" | "stopped" | "timeout";
}
