import type { Workpiece } from "@gp/genre";
import { type Cell, type Point, pointOf, step } from "@gp/grid";
import { useState } from "preact/hooks";
import type { BoardInput } from "../../board/board.js";
import { cellsPassed, cellUnder, isTap, type Stroke } from "../../board/stroke.js";
import type { Loaded } from "../../reading.js";

export type Change = (changes: Partial<Workpiece>, run?: string) => void;

/** One way to edit on the grid. */
export interface Tool {
  readonly cursor: Point;
  /** The workpiece with the stroke that is under way. */
  readonly preview?: Partial<Workpiece> | undefined;
  readonly input: BoardInput;
}

/** A tool that acts on the cells that a stroke passes. Shift with an arrow is a stroke of two cells, and Space one of one. */
export function useCellTool(
  { puzzle }: Loaded,
  change: Change,
  after: (cells: readonly Cell[], stroke: Stroke) => Partial<Workpiece> | undefined,
): Tool {
  const [point, setPoint] = useState<Point>({ row: 0, column: 0 });
  const [preview, setPreview] = useState<Partial<Workpiece>>();
  const cell = cellUnder(puzzle, point) ?? 0;
  const changesOf = (stroke: Stroke): Partial<Workpiece> | undefined => after(cellsPassed(puzzle, stroke), stroke);
  const through = (...cells: Cell[]): void =>
    input.onStroke({ path: cells.map((each) => pointOf(puzzle, each)), isSecondary: false }, false);
  const input: BoardInput = {
    onDrag: (stroke) => setPreview(stroke && !isTap(stroke) ? changesOf(stroke) : undefined),
    onStroke(stroke) {
      const changes = changesOf(stroke);
      setPoint(stroke.path[stroke.path.length - 1]);
      if (changes) change(changes);
    },
    onArrow(direction, isShifted) {
      const next = step(puzzle, cell, direction);
      if (next !== undefined && isShifted) through(cell, next);
      else setPoint(pointOf(puzzle, next ?? cell));
    },
    onPress: () => through(cell),
    onErase() {},
    onText() {},
  };
  return { cursor: pointOf(puzzle, cell), preview, input };
}
