import type { Cell, Side, Size } from "@gp/grid";
import type { Spot } from "../../editing/spot.js";
import type { Puzzle } from "../../puzzle.js";
import type { PuzzleError, Token } from "../text/errors.js";
import type { Notation } from "../text/notation.js";
import type { Section } from "../text/sections.js";

/** One way to read a field, and what it would say about the size. */
export interface Reading<T> extends Partial<Size> {
  /** How the text was cut, for a message that names two readings. */
  readonly how?: string;
  /** It is the clean form, so it is taken even where another reading fits too. */
  readonly wins?: boolean;
  /** It is taken only where another field shows as many columns. This is the fault if no reading is left. */
  readonly unlikely?: () => PuzzleError;
  /** Where each entry stands, for errors that are found later. */
  readonly tokens?: readonly Token[];
  value(size: Size): T;
}

/** A clue within its field. */
export interface ClueEntry {
  readonly index: number;
  /** Where it stands: `r2c5`, `top 3`. */
  readonly place: string;
  /** How it is written. */
  readonly text: string;
  /** What a sentence calls it: `the white circle at r2c5`, `the 4 above column 3`. */
  readonly name?: string;
  /** Its cell, or the line that it speaks of. */
  readonly cells: readonly Cell[];
}

/** How to reach the clues in a field. Dropping one may only ever add solutions. */
export interface ClueAccess<T> {
  list(value: T, size: Size, fieldName: string): ClueEntry[];
  drop(value: T, indexes: ReadonlySet<number>): T;
  /** Takes the entries at `indexes` from `source`. */
  copy(value: T, source: T, indexes: ReadonlySet<number>): T;
}

/** What a front end needs to know to edit a field on the grid. Entries of a grid or a line are `null` where empty. */
export type FieldShape =
  | { readonly kind: "cells"; readonly notation: Notation<unknown> }
  | { readonly kind: "line"; readonly notation: Notation<unknown>; readonly side: Side }
  | { readonly kind: "regions"; readonly allowsHoles: boolean }
  | { readonly kind: "other" };

/** One field of a file, both ways. A genre's parser, printer and list of clues all come from its fields. */
export interface Field<T> {
  readonly shape: FieldShape;
  readonly clues?: ClueAccess<T>;
  /** At least one, the likeliest first. */
  readings(section: Section): Reading<T>[];
  /** The value where the field is left out. A field without this is required. */
  absent?(size: Size): T;
  /** What a setter starts from, where the field is required and depends on the size. */
  blank?(size: Size): T;
  /** Where its entries stand in the picture, for a field of the shape `other` that can be edited there. */
  spots?(value: T, size: Size): Spot<T>[];
  /** @internal What is wrong with the form of a value. A field brings its own check, so that only its users bundle it. */
  faultIn?(value: unknown, size: Size): string | undefined;
  /** `undefined` leaves the field out. */
  write(value: T, size: Size): string | undefined;
}

/** A field for each property that a genre adds to `Puzzle`, in the order in which they are printed. */
export type Fields<P extends Puzzle> = { readonly [Name in keyof P as Exclude<Name, keyof Puzzle>]: Field<P[Name]> };
