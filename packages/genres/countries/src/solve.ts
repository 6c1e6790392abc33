import type { Variables } from "@gp/genre";
import {
  cellsWhere,
  columnOf,
  columnsOf,
  edgesAround,
  type Line,
  linesFrom,
  rowOf,
  rowsOf,
  SIDES,
  type Side,
} from "@gp/grid";
import { type Model, not, type Partition, partition, requireOwners, requireRooted, TRUE } from "@gp/solver";
import { forbidCrossings } from "./crossings.js";
import { preferNearLetters } from "./nearness.js";
import type { Countries } from "./parse.js";

export interface CountriesVariables extends Variables {
  /** Owners are the letters, numbered in reading order. */
  readonly regions: Partition;
}

export function build(model: Model, puzzle: Countries): CountriesVariables {
  const seeds = cellsWhere(puzzle.grid, (letter) => letter !== null);
  const free = cellsWhere(puzzle.grid, (letter) => letter === null);
  const territories = seeds.map((seed) => ({ cells: [seed, ...free], holds: [TRUE, ...model.booleans(free.length)] }));
  const regions = partition(model, puzzle, territories);
  const { owners, joins, together } = regions;
  model.rule("one-letter", () => {
    requireOwners(model, regions);
    for (const territory of territories) requireRooted(model, puzzle, territory);
    // The rest follows, but stating it shortens the search.
    forbidCrossings(model, puzzle, regions);
    for (const cell of free) model.requireAny(edgesAround(puzzle)[cell].map((edge) => joins[edge]));
    seeds.forEach((seed, owner) => {
      const crossNoGap = (lines: readonly Line[], home: number): void => {
        const enters = lines.map((line) => model.or(line.map((cell) => owners[cell].is(owner))));
        for (let line = 0; line < lines.length; line++)
          model.implies(enters[line], enters[line + Math.sign(home - line)]);
      };
      crossNoGap(rowsOf(puzzle), rowOf(puzzle, seed));
      crossNoGap(columnsOf(puzzle), columnOf(puzzle, seed));
    });
  });
  model.rule("count", () => {
    for (const side of SIDES) {
      const lines = linesFrom(puzzle, side);
      model.clues(side, puzzle[side], (clue, index) => {
        const line = lines[index];
        model.count(
          line.map((cell) => together(line[0], cell)),
          clue,
        );
      });
    }
    compareEnds(model, puzzle, regions, "top", "bottom");
    compareEnds(model, puzzle, regions, "left", "right");
  });
  preferNearLetters(model, puzzle, seeds, regions);
  return { regions, picture: { joins } };
}

/** The two clues of a line count the same cells, or none in common. Saying so spares trying each letter in turn. */
function compareEnds(model: Model, puzzle: Countries, { together }: Partition, near: Side, far: Side): void {
  linesFrom(puzzle, near).forEach((line, index) => {
    const [nearClue, farClue] = [puzzle[near][index], puzzle[far][index]];
    if (nearClue === null || farClue === null) return;
    const [first, last] = [line[0], line[line.length - 1]];
    const sameRegion = together(first, last);
    model.clue(near, index, () =>
      model.clue(far, index, () => {
        if (nearClue !== farClue) model.forbid(sameRegion);
        for (const cell of line.slice(1, -1)) {
          const [withFirst, withLast] = [together(first, cell), together(last, cell)];
          model.forbid(withFirst, withLast, not(sameRegion));
          model.forbid(withFirst, not(withLast), sameRegion);
          model.forbid(not(withFirst), withLast, sameRegion);
        }
      }),
    );
  });
}
