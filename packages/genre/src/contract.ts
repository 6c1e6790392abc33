import type { Grid, Size } from "@gp/grid";
import type { ClueEntry, Field, Fields } from "./format/fields/field.js";
import type { AnswerKey } from "./keys.js";
import type { Puzzle, Violation } from "./puzzle.js";
import type { Drawing, Scene } from "./scene/scene.js";
import type { Mark, Marks, SolutionKind } from "./solutions/kind.js";

/** Something wrong with a puzzle that no single field shows. `index` is the entry of the field to point at. */
export interface Fault {
  readonly field: string;
  readonly index?: number;
  readonly message: string;
}

/** What the author of a genre writes, apart from its model. */
export interface RulesDefinition<P extends Puzzle, S> {
  readonly id: string;
  /** As in the booklet. */
  readonly name: string;
  readonly aliases?: readonly string[];
  /** Each rule in a sentence, under the name that the validator and the model use for it. */
  readonly rules: Readonly<Record<string, string>>;
  /** The rules that the form of a solution, or the model's variables, are built on. A variant cannot drop them. */
  readonly inherent?: readonly string[];
  /** A small `.gp` file with one solution. */
  readonly example?: string;
  readonly fields: Fields<P>;
  /** The most rows or columns, where the model would outgrow memory below the common limit. */
  readonly maxSide?: number;
  readonly solution: SolutionKind<P, S>;
  readonly key: AnswerKey<P, S>;
  /** Finds what makes the text no puzzle at all. One that merely cannot be solved has no fault. */
  faultOf?(puzzle: P): Fault | undefined;
  /** The rules in plain code. It shares no logic with the model. */
  validate(puzzle: P, solution: S): Iterable<Violation>;
  draw(puzzle: P): Drawing;
  /** The marks that the puzzle itself puts in cells, which a solver need not enter and cannot change. */
  givens?(puzzle: P): Grid<Mark | null>;
  /** The fields of clues, with every clue that the solution allows. Any of them may be added to the puzzle's own. */
  cluesOf?(puzzle: P, solution: S): Partial<P>;
}

/** A puzzle with whatever else its file states. */
export interface Sheet<P extends Puzzle = Puzzle, S = unknown> {
  readonly puzzle: P;
  readonly solution?: S | undefined;
  readonly answer?: string | undefined;
  readonly progress?: Marks | undefined;
  /** Where the text could have been meant another way. */
  readonly notes?: readonly string[] | undefined;
}

export interface Clue extends ClueEntry {
  /** The property of the puzzle that holds it. */
  readonly field: string;
}

/** A genre without its solver. */
export interface GenreRules<P extends Puzzle = Puzzle, S = unknown> {
  readonly id: string;
  readonly name: string;
  readonly rules: Readonly<Record<string, string>>;
  /** What it was made from, for front ends and variants. */
  readonly definition: RulesDefinition<P, S>;
  /** Its own fields, by property. */
  readonly fields: ReadonlyMap<string, Field<unknown>>;
  /** Whether a typed name means this genre. */
  isNamed(name: string): boolean;
  /** Throws a `PuzzleError`, as do the other methods that take text. */
  parse(text: string): P;
  /** As `parse`, with the stated solution, key and progress. `supplied` gives fields that the text may lack. */
  read(text: string, supplied?: Readonly<Record<string, string>>): Sheet<P, S>;
  /** Throws a `PuzzleError` if a puzzle that a program built could not have been read from a file. */
  check(puzzle: P): void;
  print(puzzle: P, stated?: Omit<Sheet<P, S>, "puzzle">): string;
  parseSolution(puzzle: P, text: string): S;
  printSolution(puzzle: P, solution: S): string;
  /** Every broken rule; none for a right solution. */
  validate(puzzle: P, solution: S): Violation[];
  answer(puzzle: P, solution: S): string;
  /** Whether a typed key is right for the solution, with the freedoms of the booklet. */
  checkAnswer(puzzle: P, solution: S, typed: string): boolean;
  draw(puzzle: P, solution?: S): Scene;
  drawProgress(puzzle: P, progress: Marks): Scene;
  /** A puzzle of this size with no clues. The layout must be given. */
  blank(size: Size, layout?: Partial<P>): P;
  clues(puzzle: P): Clue[];
  withoutClues(puzzle: P, clues: readonly Clue[]): P;
  /** Adds clues, which are some of those of `source`. */
  withClues(puzzle: P, source: P, clues: readonly Clue[]): P;
  /** Adds every clue that the solution allows. */
  withAllClues(puzzle: P, solution: S): P;
}
