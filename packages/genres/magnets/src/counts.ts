import { type Cell, type Grid, linesFrom, regionCells } from "@gp/grid";
import { type Choice, type Literal, type Model, not } from "@gp/solver";
import { COUNTS, type Magnets, type Pole } from "./parse.js";

export type Sign = Choice<Pole | ".">;

/** The outside clues, each by itself, as an explanation needs them. */
export function countByCells(model: Model, puzzle: Magnets, signs: Grid<Sign>): void {
  for (const { field, side, pole } of COUNTS) {
    const lines = linesFrom(puzzle, side);
    model.clues(field, puzzle[field], (count, index) =>
      model.count(
        lines[index].map((cell) => signs[cell].is(pole)),
        count,
      ),
    );
  }
}

/**
 * The same clues, with what follows from every magnet having one sign of each kind. That spares nearly all search.
 * A magnet that lies along a line adds one to both counts, whichever way round it is.
 */
export function countByPlates(model: Model, puzzle: Magnets, signs: Grid<Sign>): void {
  const otherHalves: Cell[] = [];
  for (const [one, other] of regionCells(puzzle.regions)) [otherHalves[one], otherHalves[other]] = [other, one];
  const holding = (cells: readonly Cell[], pole: Pole): Literal[] => cells.map((cell) => signs[cell].is(pole));
  const isFilled = (cell: Cell): Literal => not(signs[cell].is("."));
  const requireSurplus = (cells: readonly Cell[], surplus: number): void =>
    model.count([...holding(cells, "+"), ...holding(cells, "-").map(not)], surplus + cells.length);

  for (const side of ["top", "left"] as const) {
    // Over a band of lines with both clues, only the plates that stick out of it can make + and − differ.
    let bandStart: Cell[] = [];
    let bandSurplus = 0;
    let firstOfBand = 0;
    const givenLines = (first: number, last: number, body: () => void): void =>
      first > last || model.foldsClues
        ? body()
        : model.clue(`${side}Plus`, first, () =>
            model.clue(`${side}Minus`, first, () => givenLines(first + 1, last, body)),
          );
    linesFrom(puzzle, side).forEach((line, index) => {
      const along: Literal[] = [];
      const backward: Cell[] = [];
      const forward: Cell[] = [];
      line.forEach((cell, place) => {
        const other = otherHalves[cell];
        if (other === undefined || other === line[place - 1]) return;
        if (other === line[place + 1]) along.push(isFilled(cell));
        else (other < cell ? backward : forward).push(cell);
      });
      const across = [...backward, ...forward];
      const pluses = puzzle[`${side}Plus`][index];
      const minuses = puzzle[`${side}Minus`][index];
      if (pluses !== null)
        model.clue(`${side}Plus`, index, () => model.count([...along, ...holding(across, "+")], pluses));
      if (minuses !== null)
        model.clue(`${side}Minus`, index, () => model.count([...along, ...holding(across, "-")], minuses));
      if (pluses === null || minuses === null) {
        bandStart = forward.map((cell) => otherHalves[cell]);
        bandSurplus = 0;
        firstOfBand = index + 1;
        return;
      }
      const weights = [...along.map(() => 2), ...across.map(() => 1)];
      givenLines(index, index, () => {
        model.sum([...along, ...across.map(isFilled)], weights, pluses + minuses);
        requireSurplus(across, pluses - minuses);
      });
      bandSurplus += pluses - minuses;
      givenLines(firstOfBand, index, () => requireSurplus([...bandStart, ...forward], bandSurplus));
    });
  }
}
