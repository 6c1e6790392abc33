import type { Draft, Patch, Puzzle } from "@gp/genre";
import {
  type Cell,
  cells,
  makeGrid,
  neighbours,
  placementsOf,
  pointOf,
  type Random,
  type Regions,
  regionsFromLabels,
  type Size,
  times,
} from "@gp/grid";
import { inTime } from "../../time.js";
import { packed } from "./packing.js";
import { type Plan, regionsIn } from "./plan.js";

/** Longer rooms than this look like corridors. */
const MOST_ELONGATION = 4;
/** A smaller room is less likely to be taken, as the gaps make enough of those. */
const USUAL_CELLS = 6;

function rectanglesIn(size: Size, mostCells: number, fits: (cell: Cell) => boolean): Cell[][] {
  return times(mostCells, (at) => at + 1).flatMap((rows) =>
    times(Math.floor(mostCells / rows), (at) => at + 1).flatMap((columns) => {
      const shape = times(rows * columns, (at) => ({ row: Math.floor(at / columns), column: at % columns }));
      return Math.max(rows / columns, columns / rows) > MOST_ELONGATION ? [] : placementsOf(size, shape, fits);
    }),
  );
}

/** Cuts the grid into rectangles at random, none of more than `mostCells` cells. */
function randomRectangles(size: Size, mostCells: number, random: Random): Regions {
  const labels = makeGrid(size, () => 0);
  const cut = (top: number, left: number, rows: number, columns: number): void => {
    const isAcross = random.below(rows + columns) < rows;
    const length = isAcross ? rows : columns;
    if (rows * columns <= 2 || (rows * columns <= mostCells && random.chance(0.6))) {
      for (const cell of cells({ rows, columns })) {
        const { row, column } = pointOf({ rows, columns }, cell);
        labels[(top + row) * size.columns + left + column] = top * size.columns + left;
      }
    } else if (length < 2) cut(top, left, rows, columns);
    else {
      const part = length < 4 ? 1 + random.below(length - 1) : 2 + random.below(length - 3);
      cut(top, left, isAcross ? part : rows, isAcross ? columns : part);
      if (isAcross) cut(top + part, left, rows - part, columns);
      else cut(top, left + part, rows, columns - part);
    }
  };
  cut(0, 0, size.rows, size.columns);
  return regionsFromLabels(size, labels);
}

/** See `Layouts.rectangles`. */
export function rectangles<P extends Puzzle, S>(
  plan: Plan<P, S>,
  mostCells: number,
  patch?: Patch,
  solution = plan.order.brief.sketch.solution,
): Regions | undefined {
  const { size, isFree, drawnAt } = plan;
  const { genre, random, brief } = plan.order;
  // Straight cuts make roomier and tidier rectangles than a packing does, but cannot be made to fit anything.
  if (!patch && brief.isEmpty) return randomRectangles(size, mostCells, random);
  const labels: unknown[] = plan.keptBy(patch).map((kept, cell) => (isFree[cell] ? kept : `drawn ${drawnAt[cell]}`));
  const stated = (brief.begun as { grid?: readonly unknown[] }).grid ?? [];
  // A rectangle is judged with all the rest of the grid as one label.
  const suits = (room: readonly Cell[]): boolean => {
    if (room.filter((cell) => plan.clued.has(cell)).length > 1) return false;
    if (solution === undefined) return true;
    plan.step();
    const regions = makeGrid(size, (cell) => (room.includes(cell) ? 0 : 1));
    const grid = makeGrid(size, (cell) => (regions[cell] === 0 ? (stated[cell] ?? null) : null));
    const [violation] = genre.definition.validate(
      genre.blank(size, { regions, grid } as object as Partial<P>),
      solution,
    );
    return violation === undefined;
  };
  const rooms = rectanglesIn(size, mostCells, (cell) => labels[cell] === null).filter(suits);
  const largerFirst = rooms
    .map((room) => ({ cells: room, order: random.below(100 * Math.min(room.length, USUAL_CELLS)) }))
    .sort((one, other) => other.order - one.order);
  const tiledWith = (leastCells: number) =>
    inTime(() =>
      packed(
        plan,
        largerFirst.filter((room) => room.cells.length >= leastCells),
        (model, covered) => {
          for (const cell of cells(size)) if (labels[cell] === null) model.require(covered[cell]);
        },
      ),
    );
  // Tiny ones would fill every gap that the others leave, so they are a last resort.
  const chosen = tiledWith(3) ?? tiledWith(1);
  for (const room of chosen ?? []) for (const cell of room.cells) labels[cell] = room;
  return chosen && regionsFromLabels(size, labels);
}

export function retiled<P extends Puzzle, S>(
  plan: Plan<P, S>,
  { puzzle, solution }: Draft<P, S>,
  cell: Cell,
  mostCells: number,
): Draft<P, S> | undefined {
  const regions = rectangles(plan, mostCells, { regions: regionsIn(puzzle), cell }, solution);
  return regions && plan.draftOf(regions, solution, puzzle);
}

/** See `Layouts.dominoes`. Each cell in turn takes a partner, and those that it displaces take others. */
export function dominoes<P extends Puzzle, S>(plan: Plan<P, S>, mayPair: (one: Cell, other: Cell) => boolean): Regions {
  const { size, drawn, drawnAt, isFree } = plan;
  const { random } = plan.order;
  const partners = makeGrid<Cell | null>(size, () => null);
  const isHalf = (cell: Cell): boolean => drawn[drawnAt[cell] ?? -1]?.length === 1;
  const isAllowed = (one: Cell, other: Cell): boolean =>
    isFree[one] || isFree[other]
      ? [one, other].every((cell) => isFree[cell] || isHalf(cell)) && mayPair(one, other)
      : drawnAt[one] !== null && drawnAt[one] === drawnAt[other];
  const options = makeGrid(size, (cell) => random.shuffled(neighbours(size)[cell].filter((to) => isAllowed(cell, to))));
  const pair = (start: Cell): void => {
    const askedBy = new Map<Cell, Cell>();
    const askers = [start];
    for (const asker of askers) {
      for (const next of options[asker].filter((cell) => !askedBy.has(cell))) {
        askedBy.set(next, asker);
        const displaced = partners[next];
        if (displaced !== null) {
          askers.push(displaced);
          continue;
        }
        for (let cell: Cell | null = next; cell !== null; ) {
          const taker = askedBy.get(cell) as Cell;
          const left: Cell | null = partners[taker];
          [partners[cell], partners[taker]] = [taker, cell];
          cell = left;
        }
        return;
      }
    }
  };
  for (const cell of [...drawn.flat(), ...random.shuffled(cells(size))]) if (partners[cell] === null) pair(cell);
  return regionsFromLabels(
    size,
    partners.map((partner, cell) => (partner === null ? null : Math.min(cell, partner))),
  );
}
