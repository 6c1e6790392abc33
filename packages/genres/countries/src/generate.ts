import { type Draft, type DraftContext, type Generator, letterAt } from "@gp/genre";
import {
  borderEdges,
  type Cell,
  cellCount,
  cells,
  cellsWhere,
  differingCells,
  type Grid,
  growRegions,
  handOvers,
  linesFrom,
  makeGrid,
  neighbours,
  type Regions,
  regionCells,
  SIDES,
  type Size,
  touching,
} from "@gp/grid";
import { not, partition, requireOwners, requireRooted, TRUE, withModel } from "@gp/solver";
import type { Countries } from "./parse.js";
import type { CountriesVariables } from "./solve.js";
import { cluesOf } from "./validate.js";

type CountriesDraft = Draft<Countries, Regions>;
type CountriesDraftContext = DraftContext<Countries, Regions, CountriesVariables>;

const CELLS_PER_LETTER = 7;
/** Clues say little of a region far from the edge, so inner cells are less likely to start one. */
const INNER_SEED_CHANCE = 0.2;
const SMOOTHING_PASSES = 3;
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
      .slice(0, Math.ceil(cellCount(size) / CELLS_PER_LETTER));
    return { puzzle: blank({ grid: lettersIn(size, seeds) }), solution: compactRegions(seeds, context) };
  },

  mend: (draft, rival, context) => settled(nudged(draft, rival, context), context),
};

/** Letters the seeds in reading order, around the letters that are `stated`. */
function lettersIn(size: Size, seeds: readonly Cell[], stated: Grid<string | null> = []): Grid<string | null> {
  const free = makeGrid(size, letterAt).filter((letter) => !stated.includes(letter));
  return makeGrid(size, (cell) => stated[cell] ?? (seeds.includes(cell) ? (free.shift() ?? "A") : null));
}

/** Ragged borders can be redrawn without changing a clue, so they are shortened. */
function compactRegions(seeds: readonly Cell[], { size, random, checkTime }: CountriesDraftContext): Regions {
  let regions = growRegions(
    size,
    seeds.map((seed) => [seed]),
    random,
  );
  const free = cells(size).filter((cell) => !seeds.includes(cell));
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    for (const cell of random.shuffled(free)) {
      checkTime();
      for (const changed of handOvers(size, regions, cell)) {
        if (borderEdges(size, changed).length < borderEdges(size, regions).length) regions = changed;
      }
    }
  }
  return regions;
}

/** For each cell, its letter's place in reading order. */
function ownersIn(puzzle: Countries, regions: Regions): number[] {
  const regionsByOwner = regions.filter((_, cell) => puzzle.grid[cell] !== null);
  return regions.map((region) => regionsByOwner.indexOf(region));
}

/** Where the rival gives a cell another owner: hands that cell to a neighbour, or moves its letter there. */
function nudged(
  { puzzle, solution }: CountriesDraft,
  rival: Regions,
  { random, blank }: CountriesDraftContext,
): CountriesDraft {
  const [owners, rivalOwners] = [ownersIn(puzzle, solution), ownersIn(puzzle, rival)];
  const doubtful = random.pick(differingCells(owners, rivalOwners));
  const changes = random.chance(LETTER_MOVE_CHANCE) ? [] : handOvers(puzzle, solution, doubtful);
  if (changes.length > 0) return { puzzle: blank({ grid: puzzle.grid }), solution: random.pick(changes) };
  const seeds = cellsWhere(puzzle.grid, (letter) => letter !== null).with(owners[doubtful], doubtful);
  return { puzzle: blank({ grid: lettersIn(puzzle, seeds) }), solution };
}

/** Another solution with the same numbers, in which no border has moved by more than a cell. Its model is a small one. */
function nearRival({ puzzle, solution }: CountriesDraft, seed: number): Regions | undefined {
  const owners = ownersIn(puzzle, solution);
  const clued = { ...puzzle, ...cluesOf(puzzle, solution) };
  const isNear = (cell: Cell, owner: number): boolean =>
    puzzle.grid[cell] === null && [cell, ...touching(puzzle)[cell]].some((other) => owners[other] === owner);
  return withModel({ seed }, (model) => {
    const territories = cellsWhere(puzzle.grid, (letter) => letter !== null).map((letter, owner) => {
      const near = cells(puzzle).filter((cell) => isNear(cell, owner));
      return { cells: [letter, ...near], holds: [TRUE, ...model.booleans(near.length)] };
    });
    const regions = partition(model, puzzle, territories);
    requireOwners(model, regions);
    for (const territory of territories) requireRooted(model, puzzle, territory);
    for (const side of SIDES) {
      linesFrom(puzzle, side).forEach((line, index) => {
        model.count(
          line.map((cell) => regions.together(line[0], cell)),
          clued[side][index] ?? {},
        );
      });
    }
    model.requireAny(regions.owners.map((choice, cell) => not(choice.is(owners[cell]))));
    if (!model.engine.solve()) return undefined;
    return regions.owners.map(({ values, literals }) => values[literals.findIndex((each) => model.engine.holds(each))]);
  });
}

/** Nudges until no rival is left whose borders lie within a cell of the solution's. Those are most, and quick to find. */
function settled(start: CountriesDraft, context: CountriesDraftContext): CountriesDraft | undefined {
  let draft = start;
  for (let tries = cellCount(context.size); tries > 0; tries--) {
    context.checkTime();
    const rival = nearRival(draft, context.random.below(2 ** 31));
    if (!rival) return draft;
    draft = nudged(draft, rival, context);
  }
  return undefined;
}
