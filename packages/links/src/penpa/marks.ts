import { type Direction, isVertical, type Point, times } from "@gp/grid";
import { isRecord, type Layer } from "./document.js";
import { damaged, tooLong } from "./envelope.js";
import { cornerWithId } from "./lattice.js";
import { oneLine } from "./prose.js";
import { ARROWS, INK, SHADE, STROKE, TEXT_FORM } from "./styles.js";
import { nameSymbol, toneOfColour } from "./symbols.js";
import type { View } from "./view.js";

/**
 * One thing that a solver sees, whichever tool drew it. A border or an erasure is one unit long, and lies at its middle.
 * The `value` of a text is the text. That of anything else is what to call it.
 */
export interface Mark {
  readonly kind: "text" | "symbol" | "shading" | "border" | "erasure" | "hole" | "other";
  readonly at: Point;
  readonly value: string;
  readonly isWhite?: boolean;
  /** What else sets it apart: the corner that a small text is in, or the text and the way of an arrow. */
  readonly detail?: string;
}

export const placeKey = ({ row, column }: Point): string => `${row} ${column}`;

export const NUMBER_WITH_ARROW = "number with an arrow";
export const DARK_CELL = "dark cell";
export const GREY_CELL = "grey cell";

/** By style, or by the tone of a colour. */
const SHADINGS = new Map<unknown, string>([
  ["black", DARK_CELL],
  ["grey", GREY_CELL],
  [SHADE.dark, DARK_CELL],
  [SHADE.black, DARK_CELL],
  [SHADE.light, GREY_CELL],
  [SHADE.grey, GREY_CELL],
]);
/** The solid lines that are thicker than the grid's, in any colour. */
const BORDER_STROKES: readonly unknown[] = [STROKE.thick, 21, 3, 4, 5, 8, 9];
const CIRCLED_INKS = new Map<unknown, string>([
  [INK.onWhiteCircle, "white circle"],
  [INK.onBlackCircle, "black circle"],
  [11, "coloured circle"],
]);
const NOUNS = new Map([
  ["line", "line"],
  ["freeline", "line"],
  ["wall", "wall"],
  ["cage", "cage line"],
  ["killercages", "cage"],
  ["thermo", "thermometer"],
  ["nobulbthermo", "thermometer"],
  ["arrows", "arrow"],
  ["direction", "arrow"],
  ["squareframe", "frame"],
  ["polygon", "polygon"],
]);
/** A longer line is no border of any grid that we take. */
const LONGEST_BORDER = 400;
/** Long lines make many marks from little text. */
const MOST_MARKS = 250_000;

const other = (at: Point, value: string): Mark => ({ kind: "other", at, value });

function onScreen(way: Direction, { orient }: View): Direction {
  const shift = way === "up" || way === "left" ? -1 : 1;
  const { row, column } = orient(isVertical(way) ? { row: shift, column: 0 } : { row: 0, column: shift });
  return row === 0 ? (column < 0 ? "left" : "right") : row < 0 ? "up" : "down";
}

function textMarks(at: Point, entry: unknown, tool: string, id: number, view: View): Mark[] {
  if (!Array.isArray(entry)) throw damaged("a number in it");
  const [content, ink, form] = entry;
  if (tool === "number" && form === TEXT_FORM.candidates) return [other(at, "list of candidates")];
  if (typeof content !== "string" && typeof content !== "number") throw damaged("a number in it");
  const text = oneLine(`${content}`);
  if (form === TEXT_FORM.arrow && /_\d$/.test(text)) {
    const way = ARROWS[Number(text.at(-1))];
    return [
      { ...other(at, NUMBER_WITH_ARROW), detail: `${text.slice(0, -2)} ${way ? onScreen(way, view) : "slanting"}` },
    ];
  }
  const value = form === TEXT_FORM.cluster ? [...text.replaceAll(" ", "")].join(" ") : text;
  const detail = tool === "numberS" ? cornerWithId(id) : undefined;
  const circle = CIRCLED_INKS.get(ink);
  const marks: Mark[] = circle ? [{ kind: "symbol", at, value: circle }] : [];
  return value === "" ? marks : [...marks, { kind: "text", at, value, isWhite: ink === INK.white, detail }];
}

/** The middles of the units of a line that runs along the grid's own. */
function unitsOf(from: Point, to: Point | undefined): Point[] {
  if (!to || ![from.row, from.column, to.row, to.column].every((place) => Math.abs(place % 1) === 0.5)) return [];
  const [down, across] = [to.row - from.row, to.column - from.column];
  const length = Math.abs(down + across);
  if ((down !== 0 && across !== 0) || length > LONGEST_BORDER) return [];
  return times(length, (unit) => ({
    row: from.row + Math.sign(down) * (unit + 0.5),
    column: from.column + Math.sign(across) * (unit + 0.5),
  }));
}

function entryMarks(tool: string, ids: readonly number[], entry: unknown, colour: unknown, view: View): Mark[] {
  const [at, end] = ids.map(view.locate);
  switch (tool) {
    case "number":
    case "numberS":
      return textMarks(at, entry, tool, ids[0], view);
    case "surface":
      return [
        {
          kind: "shading",
          at,
          value: SHADINGS.get(typeof colour === "string" ? toneOfColour(colour) : entry) ?? "coloured cell",
        },
      ];
    case "symbol": {
      if (!Array.isArray(entry) || typeof entry[1] !== "string") throw damaged("a symbol in it");
      const value = nameSymbol(entry[1], entry[0], colour, view);
      return [value ? { kind: "symbol", at, value } : other(at, "symbol")];
    }
    case "deletelineE":
      return unitsOf(at, end).map((middle) => ({ kind: "erasure", at: middle, value: "erased grid line" }));
    case "lineE":
    case "freelineE": {
      const units = BORDER_STROKES.includes(entry) ? unitsOf(at, end) : [];
      if (units.length === 0) return [other(at, end ? "thin or slanting line" : "cross")];
      return units.map((middle) => ({ kind: "border", at: middle, value: "border" }));
    }
    default:
      return [other(at, NOUNS.get(tool) ?? "drawing")];
  }
}

/** A tool keeps either a list of paths, or entries by the ids of their points. An `E` follows the id of a second one. */
function entriesOf(drawn: Layer): { key: string; ids: number[] }[] {
  return Object.entries(drawn).flatMap(([key, entry]) => {
    if (!Array.isArray(drawn)) return { key, ids: key.replace(/E$/, "").split(",", 2).map(Number) };
    const first: unknown = Array.isArray(entry) ? entry[0] : undefined;
    return typeof first === "number" || typeof first === "string" ? { key, ids: [Number(first)] } : [];
  });
}

/** The commands in a layer are its history of edits. */
const toolsOf = (layer: Layer): [string, Layer][] =>
  Object.entries(layer).flatMap(([tool, drawn]) =>
    !tool.startsWith("command_") && isRecord(drawn) ? [[tool, drawn]] : [],
  );

export const isDrawnOn = (layer: Layer): boolean => toolsOf(layer).some(([, drawn]) => entriesOf(drawn).length > 0);

/** White text is a clue only where something behind it makes it show. */
function withoutUnseen(marks: readonly Mark[]): Mark[] {
  const isBacking = ({ kind, value }: Mark): boolean =>
    kind === "shading" || (kind === "symbol" && !value.startsWith("white"));
  const backed = new Set(marks.filter(isBacking).map(({ at }) => placeKey(at)));
  return marks.map((mark) => (mark.isWhite && !backed.has(placeKey(mark.at)) ? other(mark.at, "white text") : mark));
}

export function marksOf(layer: Layer, colours: Layer, view: View): Mark[] {
  const marks: Mark[] = [];
  for (const [tool, drawn] of toolsOf(layer)) {
    const own = colours[tool];
    for (const { key, ids } of entriesOf(drawn)) {
      marks.push(...entryMarks(tool, ids, drawn[key], isRecord(own) ? own[key] : undefined, view));
      if (marks.length > MOST_MARKS) throw tooLong();
    }
  }
  return withoutUnseen(marks);
}
