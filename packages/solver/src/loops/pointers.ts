import { FALSE } from "@gp/engine";
import { type Cell, cellName, type Direction, type Grid, ray } from "@gp/grid";
import type { Place } from "../instance.js";
import type { Model } from "../model.js";
import type { LoopVariables } from "./variables.js";

/** A clue that counts the shaded cells from it to the edge of the grid. `name` is what hints call it: `2↑`. */
export interface Pointer {
  readonly count: number;
  readonly direction: Direction;
  readonly name: string;
}

/**
 * Calls `body` with each stretch of cells whose count the pointers of a `field` give, under the clues that it takes:
 * a pointer's own line of sight, and the part of it before the next that points the same way.
 */
export function forEachStretch(
  model: Model,
  { size, visited }: LoopVariables,
  field: string,
  pointers: Grid<Pointer | null>,
  body: (stretch: Place, count: number) => void,
): void {
  const nameOf = (cell: Cell): string =>
    model.isTaught ? `the ${pointers[cell]?.name} at ${cellName(size, cell)}` : "";
  const isOnBoard = (cell: Cell): boolean => visited[cell] !== FALSE;
  model.clues(field, pointers, ({ count, direction }, cell) => {
    const sight = ray(size, cell, direction);
    body({ name: nameOf(cell), cells: sight.filter(isOnBoard) }, count);
    const place = sight.findIndex((other) => pointers[other]?.direction === direction);
    const next = pointers[sight[place]];
    if (!next) return;
    const both = `${nameOf(cell)} and ${nameOf(sight[place])}`;
    const cells = sight.slice(0, place).filter(isOnBoard);
    model.clue(field, sight[place], () => {
      if (next.count <= count)
        body({ name: `the stretch between ${both} (${count} − ${next.count})`, cells }, count - next.count);
      else
        model.instance(
          () => ({
            name: both,
            cells: [cell, sight[place]],
            broken: () => `${nameOf(cell)} is less than ${nameOf(sight[place])}, though it sees all that that one sees`,
          }),
          () => model.require(FALSE),
        );
    });
  });
}
