import type { Clue } from "../contract.js";
import type { Puzzle } from "../puzzle.js";
import type { ClueAccess, Field } from "./fields/field.js";
import { propertyOf } from "./print.js";
import { fieldName } from "./text/names.js";

type FieldMap = ReadonlyMap<string, Field<unknown>>;

export function listClues(fields: FieldMap, puzzle: Puzzle): Clue[] {
  return [...fields].flatMap(
    ([field, { clues }]) =>
      clues?.list(propertyOf(puzzle, field), puzzle, fieldName(field)).map((entry) => ({ field, ...entry })) ?? [],
  );
}

/** Rewrites each field that holds some of the clues. */
export function changeClues<P extends Puzzle>(
  fields: FieldMap,
  puzzle: P,
  clues: readonly Clue[],
  change: (access: ClueAccess<unknown>, field: string, indexes: ReadonlySet<number>) => unknown,
): P {
  const changed: Record<string, unknown> = {};
  for (const [field, { clues: access }] of fields) {
    const indexes = new Set(clues.filter((clue) => clue.field === field).map(({ index }) => index));
    if (access && indexes.size > 0) changed[field] = change(access, field, indexes);
  }
  return { ...puzzle, ...changed };
}
