import { either, type Notation, signs } from "../text/notation.js";
import { cellsField } from "./entry-fields.js";
import type { Field } from "./field.js";

const UNTOLD = "?";

/** As `cellsField`, where a clue also takes up its cell, as an island does. One that is dropped leaves a `?` standing. */
export function standingField<T>(notation: Notation<T>): Field<readonly (T | "?" | null)[]> {
  const isTold = (entry: T | "?"): entry is T => entry !== UNTOLD;
  const name = (entry: T | "?"): string => (isTold(entry) ? (notation.name ?? notation.write)(entry) : entry);
  const field = cellsField({ ...either(notation, signs({ [UNTOLD]: [] }), isTold), name }, isTold);
  return {
    ...field,
    clues: field.clues && {
      ...field.clues,
      drop: (entries, indexes) => entries.map((entry, index) => (indexes.has(index) ? UNTOLD : entry)),
    },
  };
}
