import { type Cell, cellCount, type Grid, makeGrid, neighbours, times } from "@gp/grid";
import type { Fillomino } from "./parse.js";

const FEWEST_SMALL_AREAS = 4;
const MOST_SMALL_AREAS = 12;

/** The areas that get a literal of their own: all from 1 to `small`, and every given. */
export function namedAreas(puzzle: Fillomino): { small: number; named: number[] } {
  const givens = new Set<number>();
  for (const given of puzzle.grid) if (given !== null && given <= cellCount(puzzle)) givens.add(given);
  const small = Math.max(FEWEST_SMALL_AREAS, ...[...givens].filter((given) => given <= MOST_SMALL_AREAS));
  const larger = [...givens].filter((given) => given > small).sort((one, other) => one - other);
  return { small, named: [...times(small, (index) => index + 1), ...larger] };
}

/** The cells that a given of this area can reach, or where a region of it has room that touches no such given. */
export function cellsOpenTo(puzzle: Fillomino, area: number): Grid<boolean> {
  const { grid } = puzzle;
  const adjacent = neighbours(puzzle);
  const distances = makeGrid(puzzle, (cell): number => (grid[cell] === area ? 0 : Infinity));
  const reached: Cell[] = [];
  for (let cell = 0; cell < grid.length; cell++) if (grid[cell] === area) reached.push(cell);
  for (const cell of reached) {
    for (const next of adjacent[cell]) {
      if (grid[next] !== null || distances[next] !== Infinity) continue;
      distances[next] = distances[cell] + 1;
      if (distances[next] + 1 < area) reached.push(next);
    }
  }
  const open = distances.map((distance) => distance < area);
  const waiting = makeGrid(puzzle, (cell) => grid[cell] === null && distances[cell] > 1);
  for (let start = 0; start < grid.length; start++) {
    if (!waiting[start]) continue;
    waiting[start] = false;
    const room = [start];
    for (const cell of room) {
      for (const next of adjacent[cell]) {
        if (waiting[next]) room.push(next);
        waiting[next] = false;
      }
    }
    if (room.length >= area) for (const cell of room) open[cell] = true;
  }
  return open;
}
