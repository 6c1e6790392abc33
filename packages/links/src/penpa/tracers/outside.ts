import { type GenreRules, outside, PuzzleError, quote } from "@gp/genre/rules";
import { type Point, SIDES, type Side, times } from "@gp/grid";
import { EMPTY } from "../../transcript.js";
import type { Sketch } from "../sketch.js";
import { cleanWord, notationOf, type Step } from "./tracer.js";

const lineCount = (sketch: Sketch, side: Side): number =>
  side === "top" || side === "bottom" ? sketch.columns : sketch.rows;

/** The clues of a field, from one side at one distance. Text that is no clue is left over: it may be a caption. */
function cluesBeside(sketch: Sketch, genre: GenreRules, field: string, side: Side, distance = 1): string[] {
  const notation = notationOf(genre, field);
  return times(lineCount(sketch, side), (line) => {
    const at = outside(sketch, side, line, distance);
    const word = cleanWord(notation, sketch.textAt(at));
    if (word !== undefined) sketch.use("text", at);
    return word ?? EMPTY;
  });
}

/** Clues that depend on the side from which the line is seen. */
export const fourSides: Step = (sketch, genre) =>
  Object.fromEntries(SIDES.map((side) => [side, cluesBeside(sketch, genre, side, side)]));

/** Totals for `top` and `left`. Where such a side is bare, they may stand opposite. */
export const totals: Step = (sketch, genre) => {
  function either(side: Side, opposite: Side): string[] {
    const words = cluesBeside(sketch, genre, side, side);
    return words.some((word) => word !== EMPTY) ? words : cluesBeside(sketch, genre, side, opposite);
  }
  return { top: either("top", "bottom"), left: either("left", "right") };
};

const POLES = { plus: /^[+＋]$/, minus: /^[-−–－]$/ };

/** A sign on the diagonal through a corner heads the row and the column of numbers that count it. */
export const poleCounts: Step = (sketch, genre) => {
  const corners = [1, 2].flatMap((distance) =>
    (["top", "bottom"] as const).flatMap((across) =>
      (["left", "right"] as const).map((down) => {
        const at = { row: outside(sketch, across, 0, distance).row, column: outside(sketch, down, 0, distance).column };
        return { at, across, down, distance };
      }),
    ),
  );
  const signAt = (at: Point): string => sketch.at("symbol", at)[0]?.value ?? sketch.textAt(at);
  const heads = Object.values(POLES).map((sign) => corners.filter(({ at }) => sign.test(signAt(at))));
  const [[plus], [minus]] = heads;
  if (heads.some(({ length }) => length !== 1) || plus.at.row === minus.at.row || plus.at.column === minus.at.column) {
    throw new PuzzleError(
      "it is unclear which numbers count which pole: draw one + and one − diagonally off the grid's corner, each in line with its numbers",
    );
  }
  return Object.fromEntries(
    Object.entries({ plus, minus }).flatMap(([pole, { at, across, down, distance }]) => {
      sketch.use("symbol", at);
      sketch.use("text", at);
      return [
        [`top-${pole}`, cluesBeside(sketch, genre, `top-${pole}`, across, distance)],
        [`left-${pole}`, cluesBeside(sketch, genre, `left-${pole}`, down, distance)],
      ];
    }),
  );
};

const DASH = /^[-−–—]$/;

/** Lists of sums that end next to the grid. Leaving out a part would change a clue, so a gap in one is refused. */
export const sumLists: Step = (sketch, genre, supplied) => {
  const numbers = Object.entries(supplied).find(([name]) => name.toLowerCase() === "numbers")?.[1] ?? "";
  // Where no group can add up to 0, setters write it for a line with no numbers.
  const meansNone = (text: string): boolean => DASH.test(text) || (text === "0" && !/(?<!\d)0+(?!\d)/.test(numbers));
  function listAt(side: Side, line: number): string {
    const notation = notationOf(genre, side);
    const parts: string[] = [];
    const next = (): Point => outside(sketch, side, line, parts.length + 1);
    while (sketch.use("text", next())) parts.unshift(sketch.textAt(next()));
    const text = parts.join(" ");
    const word = text === "" ? EMPTY : cleanWord(notation, meansNone(text) ? "none" : text);
    if (word === undefined) throw sketch.refusal(next(), quote(text), `expected ${notation.expected}`);
    return word;
  }
  const [top, left] = (["top", "left"] as const).map((side) =>
    times(lineCount(sketch, side), (line) => listAt(side, line)),
  );
  const isInLine = ({ row, column }: Point): boolean =>
    (row < 0 && sketch.holds({ row: 0, column })) || (column < 0 && sketch.holds({ row, column: 0 }));
  const apart = sketch.leftOver.find(
    ({ kind, at, value }) => kind === "text" && isInLine(at) && /^[\d?]+$/.test(value),
  );
  if (apart) throw sketch.refusal(apart.at, `the sum ${quote(apart.value)}`, "with a gap between it and the grid");
  return { top, left };
};
