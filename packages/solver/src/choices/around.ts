import { type Grid, outsidePlace, type Place, SIDES, type Side, type Size } from "@gp/grid";
import type { Model } from "../model.js";

/** A `clue` block for each clue on the four sides, with the `contents` of its line, nearest first. */
export function cluesAround<Clue extends string | number, T>(
  model: Model,
  puzzle: Size & Readonly<Record<Side, readonly (Clue | null)[]>>,
  contents: Grid<T>,
  body: (line: T[], clue: Clue, place: Place) => void,
): void {
  for (const side of SIDES) {
    model.clues(side, puzzle[side], (clue, index) => {
      const place = outsidePlace(puzzle, side, index, clue);
      const line = place.cells.map((cell) => contents[cell]);
      body(line, clue, place);
    });
  }
}
