import type { Mark } from "@gp/genre";
import { type Cell, type Direction, opposite, type Size, step } from "@gp/grid";

/** The mark of the palette that a character stands for, in either letter case. */
export function markTyped(palette: readonly Mark[], character: string): Mark | undefined {
  const forms = (text: string): string[] =>
    [text, text.toLowerCase(), text.toUpperCase()].map((form) => form.normalize());
  const typed = forms(character);
  for (const form of typed.keys()) {
    const mark = palette.find((each) => forms(`${each}`)[form] === typed[form]);
    if (mark !== undefined) return mark;
  }
  return undefined;
}

/** A digit carries on the number being typed if that leads to one of `numbers`, and otherwise starts anew. */
export function digitsTyped(numbers: readonly Mark[], before: string, digit: string): string {
  return [before + digit, digit].find((digits) => numbers.some((number) => `${number}`.startsWith(digits))) ?? "";
}

/** The way in which writing goes on from a cell: as before, unless no run of cells passes through it that way. */
export function headingAt(size: Size, isCell: (cell: Cell) => boolean, cell: Cell, before: Direction): Direction {
  const leads = (direction: Direction): boolean => {
    const next = step(size, cell, direction);
    return next !== undefined && isCell(next);
  };
  return leads(before) || leads(opposite(before)) ? before : turned(before);
}

export const turned = (heading: Direction): Direction => (heading === "down" ? "right" : "down");
