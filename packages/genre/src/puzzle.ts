import type { Cell, Edge, Size } from "@gp/grid";

/** What every puzzle has. A genre adds its own fields. Puzzles are plain data: they survive JSON. */
export interface Puzzle extends Size {
  readonly title?: string | undefined;
  readonly author?: string | undefined;
  readonly source?: string | undefined;
  readonly points?: string | undefined;
  /** For the competitors, printed with the puzzle. */
  readonly note?: string | undefined;
  /** The file of a small puzzle, to stand for this one in an instruction booklet. */
  readonly example?: string | undefined;
  /** Cells that are tinted for a theme's sake. It means nothing to the solver. */
  readonly decoration?: readonly Cell[] | undefined;
  /** The designated rows, counted from 0, top first. */
  readonly answerRows?: readonly number[] | undefined;
  /** The circled cells, in the order in which the key reads them. */
  readonly answerCells?: readonly Cell[] | undefined;
}

/** A broken rule. */
export interface Violation {
  /** One of the names in the genre's `rules`. */
  readonly rule: string;
  /** A second rule that the same fault breaks, so that it is still one in a variant without the first. */
  readonly alsoBreaks?: string;
  readonly message: string;
  readonly cells: readonly Cell[];
  /** Where it is lines or borders that are at fault. */
  readonly edges?: readonly Edge[];
}

/** A puzzle's points, if they are stated as a number. */
export const pointsOf = ({ points = "" }: Puzzle): number | undefined =>
  /^\d+(\.\d+)?$/.test(points) ? Number(points) : undefined;
