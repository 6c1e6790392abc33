import { cellPoint, PuzzleError } from "@gp/genre/rules";
import { cellAt, cells, type Point, pointOf, type Size } from "@gp/grid";
import { type Mark, marksOf, placeKey } from "./marks.js";
import type { Board, View } from "./view.js";

const keyOf = (kind: Mark["kind"], point: Point): string => `${kind} ${placeKey(point)}`;

/** The marks of a puzzle. Whatever a genre does not `use` is left over, to be reported. */
export class Sketch implements Size {
  readonly rows: number;
  readonly columns: number;
  readonly notes = new Set<string>();
  private readonly unused = new Set<Mark>();
  private readonly byPlace = new Map<string, Mark[]>();

  constructor(board: Board, view: View) {
    this.rows = view.rows;
    this.columns = view.columns;
    const present = new Set(board.cells.map(view.locate).map(({ row, column }) => cellAt(view, row, column)));
    const holes = cells(view).filter((cell) => !present.has(cell));
    for (const cell of holes) this.add({ kind: "hole", at: pointOf(view, cell), value: "missing cell" });
    for (const mark of marksOf(board.problem, board.colours ?? {}, view)) this.add(mark);
  }

  private add(mark: Mark): void {
    const key = keyOf(mark.kind, mark.at);
    const here = this.byPlace.get(key) ?? [];
    here.push(mark);
    this.byPlace.set(key, here);
    this.unused.add(mark);
  }

  at(kind: Mark["kind"], point: Point): readonly Mark[] {
    return this.byPlace.get(keyOf(kind, point)) ?? [];
  }

  /** The texts at a point, parted by spaces. */
  textAt(point: Point): string {
    return this.at("text", point)
      .map(({ value }) => value)
      .join(" ");
  }

  /** Takes the marks of one kind at a point as read, and tells whether there were any. */
  use(kind: Mark["kind"], point: Point): boolean {
    const marks = this.at(kind, point);
    for (const mark of marks) this.unused.delete(mark);
    return marks.length > 0;
  }

  get leftOver(): Mark[] {
    return [...this.unused];
  }

  /** Whether a point lies within the grid's frame, and not on it. */
  holds({ row, column }: Point): boolean {
    return row >= 0 && row <= this.rows - 1 && column >= 0 && column <= this.columns - 1;
  }

  /** `at r2c5`, with halves for a grid line. */
  place(point: Point): string {
    return this.holds(point) ? `at ${cellPoint.write(point)}` : "outside the grid";
  }

  refusal(point: Point, found: string, problem: string): PuzzleError {
    return new PuzzleError(`the link has ${found} ${this.place(point)}, ${problem}`);
  }
}
