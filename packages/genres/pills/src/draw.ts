import { type Drawing, drawEach, drawOutside, type Marks, type SceneItem } from "@gp/genre/rules";
import { boundsOf, cellCount, connectedGroups, pointOf, shapeOf } from "@gp/grid";
import type { Pills } from "./parse.js";

export const draw = (puzzle: Pills): Drawing => ({
  gridLines: "dotted",
  items: [
    ...drawOutside(puzzle, "top", puzzle.top),
    ...drawOutside(puzzle, "left", puzzle.left),
    ...drawEach(puzzle.grid, (count, cell) => (count === 0 ? [] : { kind: "pips", cell, count })),
  ],
  legend: {
    title: "Pills",
    entries: puzzle.pills.map((value) => ({ kind: "pill", length: puzzle.length, label: `${value}` })),
  },
});

/** A capsule around each whole pill. A cell of any other group shows its value in a corner. */
export function drawPills({ cells }: Marks, puzzle: Pills): SceneItem[] {
  const groups = connectedGroups(
    puzzle,
    (cell) => typeof cells[cell] === "number",
    (one, other) => cells[one] === cells[other],
  );
  return groups.flatMap((group): SceneItem[] => {
    const size = boundsOf(shapeOf(puzzle, group));
    const isWhole = cellCount(size) === puzzle.length && Math.min(size.rows, size.columns) === 1;
    if (isWhole) return [{ kind: "outline", cell: group[0], size, form: "capsule" }];
    return group.map((cell) => ({ kind: "text", at: pointOf(puzzle, cell), text: `${cells[cell]}`, inCorner: true }));
  });
}
