import type { Mark, Marks } from "@gp/genre";
import type { Cell, Direction, Edge, Size } from "@gp/grid";
import type { Stroke } from "../../board/stroke.js";

/** What a gesture does to the work. `null` takes a mark away. */
export interface Change {
  readonly cells?: readonly (readonly [Cell, Mark | null])[];
  readonly joins?: readonly (readonly [Edge, boolean | null])[];
  /** The cells that a key of the keypad will fill. */
  readonly selection?: readonly Cell[];
}

/** What a gesture is made on, and with. */
export interface Hand {
  readonly size: Size;
  /** With the givens. */
  readonly marks: Marks;
  readonly palette: readonly Mark[];
  /** Its place among the pens. */
  readonly pen: number;
  markOfPiece(cells: readonly Cell[]): Mark | undefined;
}

/** One way to enter a solution. It knows of marks, and of no genre. */
export interface InputKind {
  /** The names of its pens. `palette` gives each mark a pen. */
  readonly pens: readonly string[] | "palette";
  readonly hasKeypad: boolean;
  readonly pointerHelp: string;
  readonly keyHelp: string;
  stroke(hand: Hand, stroke: Stroke): Change;
  /** Shift with an arrow key. */
  push(hand: Hand, selection: readonly Cell[], direction: Direction): Change;
}

export const fill = (cells: readonly Cell[], mark: Mark | null): Change["cells"] => cells.map((cell) => [cell, mark]);

/** The next in a cycle that passes through "undecided". */
export function after(cycle: readonly Mark[], mark: Mark | null): Mark | null {
  return cycle[mark === null ? 0 : cycle.indexOf(mark) + 1] ?? null;
}

/** Sets some edges, or clears them if the first is so already. */
export function toggleJoins({ marks }: Hand, edges: readonly Edge[], joined: boolean): Change["joins"] {
  return edges.map((edge) => [edge, marks.joins[edges[0]] === joined ? null : joined]);
}

export function changed(marks: Marks, change: Change): Marks {
  const [cells, joins] = [[...marks.cells], [...marks.joins]];
  for (const [cell, mark] of change.cells ?? []) cells[cell] = mark;
  for (const [edge, joined] of change.joins ?? []) joins[edge] = joined;
  return { cells, joins };
}
