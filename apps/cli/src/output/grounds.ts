import type { Grounds, Thought } from "@gp/analysis";
import { type Clue, fieldName } from "@gp/genre";
import { type Cell, cellName, type Size } from "@gp/grid";
import type { Overlay } from "@gp/render";

const MOST_NAMED = 12;

export const cellNames = (size: Size, cells: readonly Cell[]): string[] => cells.map((cell) => cellName(size, cell));

/** The first few cells by name, and a count of the rest. */
export function someCells(size: Size, cells: readonly Cell[]): string {
  const rest = cells.length > MOST_NAMED ? ` and ${cells.length - MOST_NAMED} more` : "";
  return cellNames(size, cells.slice(0, MOST_NAMED)).join(" ") + rest;
}

export const cluesAsJson = (size: Size, clues: readonly Clue[]): object[] =>
  clues.map(({ field, place, text, cells }) => ({
    field: fieldName(field),
    place,
    text,
    cells: cellNames(size, cells),
  }));

export const regionsAsJson = (size: Size, regions: Grounds["regions"]): string[][] =>
  regions.map((cells) => cellNames(size, cells));

export function groundsOverlay(
  tone: Overlay["tone"],
  { clues, regions = [] }: Pick<Grounds, "clues"> & Partial<Grounds>,
): Overlay {
  return { tone, cells: [...clues.flatMap(({ cells }) => cells), ...regions.flat()] };
}

export function thoughtAsJson(puzzle: Size, thought: Thought): object {
  const { sentence, technique, depth, rules, clues, regions, cells, uses } = thought;
  return {
    step: sentence,
    technique,
    depth,
    rules,
    clues: cluesAsJson(puzzle, clues),
    regions: regionsAsJson(puzzle, regions),
    cells: cellNames(puzzle, cells),
    uses: cellNames(puzzle, uses),
  };
}
