import { type Draft, type DraftContext, type Generator, letterAt } from "@gp/genre";
import {
  type Cell,
  cellCount,
  cells,
  cellsWhere,
  differingCells,
  type Grid,
  growRegions,
  handOvers,
  makeGrid,
  neighbours,
  type Regions,
  regionCells,
  SIDES,
  type Size,
} from "@gp/grid";
import type { Countries } from "./parse.js";
import type { CountriesVariables } from "./solve.js";
import { tightened } from "./tightening.js";

type CountriesDraft = Draft<Countries, Regions>;
type CountriesDraftContext = DraftContext<Countries, Regions, CountriesVariables>;

const CELLS_PER_LETTER = 7;
/** The numbers grow only with the sides, so on a large grid the letters must too, or there is always a second solution. */
const mostLetters = ({ rows, columns }: Size): number => 6 + (rows + columns) / 4;
/** Clues say little of a region far from the edge, so inner cells are less likely to start one. */
const INNER_SEED_CHANCE = 0.1;
const TIGHTENING_PASSES = 30;
const LETTER_MOVE_CHANCE = 0.15;

export const generator: Generator<Countries, Regions, CountriesVariables> = {
  size: { rows: 8, columns: 8 },
  conventions: { shown: SIDES },
  standing: {
    layoutAt: (taken, stated) => ({ grid: lettersIn(stated, cellsWhere(taken, Boolean), stated.grid) }),
    homesIn: regionCells,
  },

  draft(context) {
    const { size, random, blank } = context;
    const seeds = random
      .shuffled(cells(size))
      .filter((cell) => neighbours(size)[cell].length < 4 || random.chance(INNER_SEED_CHANCE))
      .slice(0, Math.ceil(Math.min(cellCount(size) / CELLS_PER_LETTER, mostLetters(size))));
    const grown = growRegions(
      size,
      seeds.map((seed) => [seed]),
      random,
    );
    return tightened({ puzzle: blank({ grid: lettersIn(size, seeds) }), solution: grown }, TIGHTENING_PASSES, context);
  },

  mend(draft, rival, context) {
    const [owners, rivalOwners] = [draft.solution, rival].map((regions) => ownersIn(draft.puzzle, regions));
    return tightened(nudged(draft, context.random.pick(differingCells(owners, rivalOwners)), context), 1, context);
  },
  // What stalls a solver is mostly who owns the rim, which a small change leaves as it was.
  ease: (draft, _, context) => tightened(draft, TIGHTENING_PASSES, context),
  vary: nudged,
};

/** Letters the seeds in reading order, around the letters that are `stated`. */
function lettersIn(size: Size, seeds: readonly Cell[], stated: Grid<string | null> = []): Grid<string | null> {
  const free = makeGrid(size, letterAt).filter((letter) => !stated.includes(letter));
  return makeGrid(size, (cell) => stated[cell] ?? (seeds.includes(cell) ? (free.shift() ?? "A") : null));
}

/** For each cell, its letter's place in reading order. */
function ownersIn(puzzle: Countries, regions: Regions): number[] {
  const regionsByOwner = regions.filter((_, cell) => puzzle.grid[cell] !== null);
  return regions.map((region) => regionsByOwner.indexOf(region));
}

/** Hands a cell to a neighbour, or moves its letter there. */
function nudged(
  { puzzle, solution }: CountriesDraft,
  cell: Cell,
  { random, blank }: CountriesDraftContext,
): CountriesDraft {
  const changes =
    puzzle.grid[cell] !== null || random.chance(LETTER_MOVE_CHANCE) ? [] : handOvers(puzzle, solution, cell);
  if (changes.length > 0) return { puzzle: blank({ grid: puzzle.grid }), solution: random.pick(changes) };
  const seeds = cellsWhere(puzzle.grid, (letter) => letter !== null).map((seed) =>
    solution[seed] === solution[cell] ? cell : seed,
  );
  return { puzzle: blank({ grid: lettersIn(puzzle, seeds) }), solution };
}
