import type { Variables } from "@gp/genre";
import {
  type Cell,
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
  type Size,
} from "@gp/grid";
import {
  type Model,
  not,
  type Partition,
  partition,
  requireOwners,
  requireRooted,
  type Territory,
  TRUE,
} from "@gp/solver";
import type { Countries } from "./parse.js";

export interface CountriesVariables extends Variables {
  /** Owners are the letters, numbered in reading order. */
  readonly regions: Partition;
}

const PRIORITY_PER_STEP = 0.01;

export function build(model: Model, puzzle: Countries): CountriesVariables {
  const seeds = cellsWhere(puzzle.grid, (letter) => letter !== null);
  const free = cellsWhere(puzzle.grid, (letter) => letter === null);
  const territories = seeds.map((seed) => territoryOf(model, puzzle, seed, free));
  const regions = partition(model, puzzle, territories);
  const { owners, joins, together } = regions;
  model.rule("one-letter", () => {
    requireOwners(model, regions);
    for (const territory of territories) requireRooted(model, puzzle, territory);
    // The rest follows, but stating it shortens the search.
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
  return { regions, picture: { joins } };
}

/** A letter may hold any free cell. The search rules out the furthest first, which leaves compact regions. */
function territoryOf(model: Model, size: Size, seed: Cell, free: readonly Cell[]): Territory {
  const holds = model.booleans(free.length);
  free.forEach((cell, index) => {
    const steps =
      Math.abs(rowOf(size, cell) - rowOf(size, seed)) + Math.abs(columnOf(size, cell) - columnOf(size, seed));
    model.engine.prefer(not(holds[index]), PRIORITY_PER_STEP * steps);
  });
  return { cells: [seed, ...free], holds: [TRUE, ...holds] };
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
