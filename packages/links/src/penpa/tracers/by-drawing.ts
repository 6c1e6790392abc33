import {
  emptied,
  fieldName,
  type GenreRules,
  type Puzzle,
  PuzzleError,
  type PuzzleSpot,
  quote,
  spotsOf,
} from "@gp/genre/rules";
import { type Point, times } from "@gp/grid";
import { readTranscript, type Transcript, transcribe } from "../../transcript.js";
import { type Mark, marksOf, NUMBER_WITH_ARROW, placeKey } from "../marks.js";
import { paint } from "../paint.js";
import type { Sketch } from "../sketch.js";
import { viewOf } from "../view.js";
import { regions } from "./regions.js";
import type { Tracer } from "./tracer.js";

const KINDS = ["text", "symbol", "shading", "other"] as const;

/** The printable signs of ASCII, of which a clue may have one before, between or after its numbers. */
const SIGNS = ["", ...times(94, (index) => String.fromCharCode(33 + index))];

const isContent = ({ kind, value }: Mark): boolean =>
  kind === "text" || kind === "symbol" || kind === "shading" || value === NUMBER_WITH_ARROW;

/** Where a lone text stands in its cell does not matter. */
function signatureOf(marks: readonly Mark[]): string {
  const isLone = marks.length === 1 && marks[0].kind === "text";
  return `${marks.map(({ value, detail }) => `${value}|${(!isLone && detail) || ""}`).sort()}`;
}

/** The words that some marks might stand for. */
function guessesFor(marks: readonly Mark[]): string[] {
  const texts = marks
    .flatMap(({ kind, value, detail = "" }) =>
      kind === "text" ? value.split(" ") : kind === "other" ? detail.split(" ")[0] : [],
    )
    .slice(0, 8);
  const orders = [texts, texts.toReversed()];
  return SIGNS.flatMap((sign) =>
    orders.flatMap((order) => [order.join(sign), sign + order.join(""), order.join("") + sign]),
  );
}

/** A puzzle of the size with no clues, to try entries in. */
function layoutOf(sketch: Sketch, genre: GenreRules, supplied: Readonly<Record<string, string>>): Puzzle {
  const { rows, columns } = sketch;
  const hasRegions = genre.fields.get("regions")?.shape.kind === "regions";
  const fields: Transcript["fields"] = hasRegions ? regions(sketch, genre, supplied) : {};
  try {
    return readTranscript(genre, { rows, columns, fields }, supplied).puzzle;
  } catch (error) {
    // With no clues it may be no puzzle yet.
    const { example } = genre.definition;
    if (!(error instanceof PuzzleError) || example === undefined || hasRegions) throw error;
    return emptied(genre, genre.parse(example), sketch);
  }
}

/** Finds the entry of a field that the genre itself draws as some marks. */
class Decipherer {
  private readonly words = new Map<string, string | undefined>();

  constructor(private readonly genre: GenreRules) {}

  wordFor(spot: PuzzleSpot<Puzzle>, marks: readonly Mark[]): string | undefined {
    const signature = signatureOf(marks);
    const key = `${spot.field} ${signature}`;
    if (!this.words.has(key)) {
      const guesses = [...new Set([...(spot.options ?? []), ...guessesFor(marks)])];
      this.words.set(
        key,
        guesses.find((guess) => this.signatureFor(spot, guess) === signature),
      );
    }
    return this.words.get(key);
  }

  private signatureFor({ at, retyped }: PuzzleSpot<Puzzle>, word: string): string | undefined {
    const puzzle = retyped(word);
    if (!puzzle) return undefined;
    const { gridLines, items } = this.genre.definition.draw(puzzle);
    const { rows, columns } = puzzle;
    const bare = { title: "", solution: [], answerRows: [], answerCells: [], numbersColumns: false };
    const own = paint({ ...bare, rows, columns, gridLines, items: items.filter(({ kind }) => kind !== "border") });
    const isHere = (point: Point): boolean => placeKey(point) === placeKey(at);
    return signatureOf(
      marksOf(own.problem, {}, viewOf(own, true)).filter((mark) => isContent(mark) && isHere(mark.at)),
    );
  }
}

/** Reads any genre whose clues stand in cells or beside lines, by asking it what it would draw there. */
export const byDrawing: Tracer = {
  trace(sketch, genre, supplied) {
    const layout = layoutOf(sketch, genre, supplied);
    const decipherer = new Decipherer(genre);
    const words = new Map<string, string[]>();
    const unread = new Map<string, { at: Point; text: string; expected: string }>();
    const read = new Set<string>();
    for (const spot of spotsOf(genre, layout)) {
      const { at, field, expected } = spot;
      if (genre.fields.get(field)?.shape.kind === "other") continue;
      const all = read.has(placeKey(at)) ? [] : KINDS.flatMap((kind) => sketch.at(kind, at)).filter(isContent);
      // A highlight, or the circle of a key, may lie under a clue.
      const tries = [all, all.filter(({ kind }) => kind !== "shading"), all.filter(({ kind }) => kind === "text")];
      const marks = tries.find((some) => some.length > 0 && decipherer.wordFor(spot, some) !== undefined) ?? [];
      for (const { kind } of marks) sketch.use(kind, at);
      if (marks.length > 0) read.add(placeKey(at));
      const text = all.find(({ kind }) => kind === "text" || kind === "other");
      if (text && sketch.holds(at))
        unread.set(placeKey(at), { at, text: (text.kind === "other" && text.detail) || text.value, expected });
      const list = words.get(field) ?? [];
      words.set(field, list);
      list.push(decipherer.wordFor(spot, marks) || ".");
    }
    for (const [place, { at, text, expected }] of unread)
      if (!read.has(place)) throw sketch.refusal(at, quote(text), `expected ${expected}`);
    const { fields } = transcribe(genre, layout);
    const traced = [...words].map(([field, list]) => [fieldName(field), list]);
    return {
      rows: sketch.rows,
      columns: sketch.columns,
      fields: { regions: fields.regions, ...Object.fromEntries(traced) },
    };
  },
};
