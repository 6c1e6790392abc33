import { quote } from "@gp/genre/rules";
import { makeGrid, type Point, pointOf } from "@gp/grid";
import { EMPTY, QUESTION_DROPPED } from "../../transcript.js";
import type { Sketch } from "../sketch.js";
import { cleanWord, notationOf, type Step } from "./tracer.js";

/** The word for a symbol, or how to make it from the text on the symbol. */
export type Meaning = string | ((label: string) => string);

export interface CellSigns {
  readonly symbols?: Readonly<Record<string, Meaning>>;
  /** Symbols that are clues to a setter, but that we have no word for. */
  readonly refused?: readonly string[];
  /** Gives a cell a word by its being missing or shaded, and uses those marks. */
  ground?(sketch: Sketch, at: Point): string | undefined;
  readonly empty?: string;
  /** A question mark stands for any number, and so says nothing. */
  readonly dropsQuestions?: boolean;
}

/** The symbol and the text in a cell, as one text. A symbol with no meaning here is left over. */
function contentAt(sketch: Sketch, at: Point, { symbols = {}, refused = [] }: CellSigns): string {
  const label = sketch.textAt(at);
  sketch.use("text", at);
  const names = [...new Set(sketch.at("symbol", at).map(({ value }) => value))];
  const unfit = names.find((name) => refused.includes(name));
  if (unfit) throw sketch.refusal(at, `a ${unfit.replace("-", " ")}`, "for which we have no symbol");
  if (!names.some((name) => Object.hasOwn(symbols, name))) return label;
  if (names.length > 1) throw sketch.refusal(at, "two symbols", "expected one");
  sketch.use("symbol", at);
  const meaning = symbols[names[0]];
  if (typeof meaning !== "string") return meaning(label);
  if (label !== "" && label !== meaning)
    throw sketch.refusal(at, `${quote(label)} on a symbol`, "expected only one of them");
  return meaning;
}

/** The `grid`. A text in a cell must be one of the genre's clues. */
export const cellClues =
  (signs: CellSigns = {}): Step =>
  (sketch, genre) => {
    const notation = notationOf(genre, "grid");
    const grid = makeGrid(sketch, (cell) => {
      const at = pointOf(sketch, cell);
      const content = signs.ground?.(sketch, at) ?? contentAt(sketch, at, signs);
      if (content === "") return signs.empty ?? EMPTY;
      if (signs.dropsQuestions && /^[?？]$/.test(content)) {
        sketch.notes.add(QUESTION_DROPPED);
        return EMPTY;
      }
      const word = cleanWord(notation, content);
      if (word === undefined) throw sketch.refusal(at, quote(content), `expected ${notation.expected}`);
      return word;
    });
    return { grid };
  };

/** A figure in every tone that Penpa+ has. */
export const inAnyTone = (figure: string, meaning: Meaning): Record<string, Meaning> =>
  Object.fromEntries(["white", "black", "grey", "coloured"].map((tone) => [`${tone} ${figure}`, meaning]));
