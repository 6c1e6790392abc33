import { cellsField, type Fields, type Notation, type Puzzle, signs, valueField } from "@gp/genre/rules";
import type { Grid } from "@gp/grid";

/** The lengths of the shaded runs around a cell: shortest first, and the unknown ones last. */
export type TapaClue = readonly (number | "?")[];

export interface Tapa extends Puzzle {
  readonly grid: Grid<TapaClue | null>;
  readonly answerStyle: "cells" | "segments";
}

const clue: Notation<TapaClue> = {
  expected: "a clue such as 3, 1,2 or ?,2",
  usesCommas: true,
  read(text) {
    if (!/^[\d?]((, ?[\d?]){0,7}|[\d?]{0,3})$/.test(text)) return undefined;
    // Digits sort before the question mark.
    return [...text.replace(/[, ]/g, "")].sort().map((sign) => (sign === "?" ? sign : Number(sign)));
  },
  write: (lengths) => lengths.join(","),
};

export const fields: Fields<Tapa> = {
  grid: cellsField(clue),
  answerStyle: valueField(signs({ cells: [], segments: [] }), "cells"),
};
