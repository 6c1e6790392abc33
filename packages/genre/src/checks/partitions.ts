import { type Cell, cellName, cellsWhere, type Grid, type Regions, regionCells, type Size } from "@gp/grid";
import { plural } from "../format/text/errors.js";
import { type AnswerKey, cellByCell, rowKey } from "../keys.js";
import type { Puzzle, Violation } from "../puzzle.js";
import { regionLetters } from "../solutions/partition.js";

/** Every cell lies in a region, and every region holds one of the `seeds`, which messages call by `noun`. */
export function* checkOneSeed(
  size: Size,
  regions: Regions,
  { rule, noun, seeds }: { readonly rule: string; readonly noun: string; readonly seeds: readonly Cell[] },
): Iterable<Violation> {
  for (const cell of cellsWhere(regions, (region) => region === null)) {
    yield { rule, message: `${cellName(size, cell)} lies in no region.`, cells: [cell] };
  }
  const groups = regionCells(regions);
  const counts = groups.map(() => 0);
  for (const seed of seeds) {
    const region = regions[seed];
    if (region !== null) counts[region]++;
  }
  for (const region of cellsWhere(counts, (count) => count !== 1)) {
    const held = counts[region] === 0 ? `no ${noun}` : plural(counts[region], noun);
    yield { rule, message: `The region at ${cellName(size, groups[region][0])} holds ${held}.`, cells: groups[region] };
  }
}

/** A key that spells each cell with the letter that stands in its region. */
export const regionLetterKey = <P extends Puzzle>(
  lettersOf: (puzzle: P) => Grid<string | null>,
): AnswerKey<P, Regions> =>
  rowKey({
    enter: "the letter of each cell's region, left to right",
    spell(puzzle, regions) {
      const letters = regionLetters(regions, lettersOf(puzzle));
      return cellByCell((cell) => letters.get(regions[cell]) ?? "?");
    },
  });
