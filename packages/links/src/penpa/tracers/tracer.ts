import type { GenreRules, Notation } from "@gp/genre/rules";
import { fieldNamed, type Transcript } from "../../transcript.js";
import type { Sketch } from "../sketch.js";

/** The fields that come from the link's rules, or from the caller. */
type Supplied = Readonly<Record<string, string>>;

/** How one genre's puzzle is read off a drawing. */
export interface Tracer {
  /** Whole rows and columns at the grid's edge may be missing. */
  readonly fillsMargins?: boolean;
  trace(sketch: Sketch, genre: GenreRules, supplied: Supplied): Transcript;
}

/** Reads some of a genre's fields. */
export type Step = (sketch: Sketch, genre: GenreRules, supplied: Supplied) => Transcript["fields"];

export const tracing = (...steps: Step[]): Tracer => ({
  trace: (sketch, genre, supplied) => ({
    rows: sketch.rows,
    columns: sketch.columns,
    fields: Object.fromEntries(steps.flatMap((step) => Object.entries(step(sketch, genre, supplied)))),
  }),
});

/** How an entry of a grid or of a list of outside clues is written. */
export function notationOf(genre: GenreRules, name: string): Notation<unknown> {
  const shape = fieldNamed(genre, name)?.shape;
  if (shape && "notation" in shape) return shape.notation;
  throw new TypeError(`${genre.name} has no field "${name}" with an entry for each cell or line`);
}

/** The clean word for a text, if the notation reads it. Texts that share a place are the parts of one clue. */
export function cleanWord(notation: Notation<unknown>, text: string): string | undefined {
  const word = text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC")).replace(/,? /g, ",");
  const value = notation.read(word);
  return value === undefined ? undefined : notation.write(value);
}
