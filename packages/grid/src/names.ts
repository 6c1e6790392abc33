import { isSquareGrid } from "./board.js";
import { type Cell, cellName, type Size } from "./cells.js";
import { type Direction, ray } from "./directions.js";

const SHORTEST_RANGE = 3;

/** `r1c1, r1c2 and r3c1–r3c5`. */
export function nameCells(size: Size, cells: readonly Cell[], conjunction = "and"): string {
  const left = new Set(cells.toSorted((one, other) => one - other));
  const names: string[] = [];
  for (const first of left) {
    const runTowards = (direction: Direction): Cell[] => {
      const ahead = ray(size, first, direction);
      const gap = ahead.findIndex((cell) => !left.has(cell));
      return gap < 0 ? ahead : ahead.slice(0, gap);
    };
    const [run] = [runTowards("right"), runTowards("down")].sort((one, other) => other.length - one.length);
    const isRange = run.length + 1 >= SHORTEST_RANGE && isSquareGrid(size);
    names.push(isRange ? `${cellName(size, first)}–${cellName(size, run[run.length - 1])}` : cellName(size, first));
    if (isRange) for (const cell of run) left.delete(cell);
  }
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} ${conjunction} ${names.at(-1)}`;
}
