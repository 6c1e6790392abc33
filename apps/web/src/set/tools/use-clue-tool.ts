import { cellPoint, fieldName, type Puzzle, type PuzzleSpot, spotsOf } from "@gp/genre";
import { type Direction, isVertical, type Point, pointOf, type Size } from "@gp/grid";
import { useMemo, useRef, useState } from "preact/hooks";
import type { BoardInput } from "../../board/board.js";
import { cellsPassed, cellUnder, distance, isTap, type Stroke } from "../../board/stroke.js";
import { headingAt } from "../../practise/input/typing.js";
import type { Loaded } from "../../reading.js";
import type { Change, Tool } from "./tool.js";

type Spot = PuzzleSpot<Puzzle>;

export interface ClueTool extends Tool {
  /** The spot under the cursor, with its name and what has been typed into it. */
  readonly entry?: { readonly spot: Spot; readonly name: string; readonly text: string } | undefined;
  /** The empty places for clues outside the grid. */
  readonly vacancies: readonly Point[];
  /** Takes all that the box for the entry holds. */
  retype(text: string): void;
}

const isLetter = (text: string): boolean => /^\p{L}\p{M}*$/u.test(text);
const isInside = (size: Size, { row, column }: Point): boolean =>
  row > -0.5 && row < size.rows - 0.5 && column > -0.5 && column < size.columns - 0.5;

function nearest(spots: readonly Spot[], point: Point): Spot | undefined {
  let best: Spot | undefined;
  for (const spot of spots) if (!best || distance(spot.at, point) < distance(best.at, point)) best = spot;
  return best;
}

/** A click beside the grid is for a clue that stands there, and never for a cell. */
function spotAt(size: Size, spots: readonly Spot[], point: Point): Spot | undefined {
  const hit = nearest(
    spots.filter(({ at }) => isInside(size, at) === isInside(size, point)),
    point,
  );
  // A clue of several numbers reaches further out than its spot.
  const isInLine = hit && Math.min(Math.abs(hit.at.row - point.row), Math.abs(hit.at.column - point.column)) <= 0.5;
  return hit && isInLine && distance(hit.at, point) < Math.max(0.75, hit.text.split(",").length - 0.25)
    ? hit
    : undefined;
}

function nextSpot(spots: readonly Spot[], from: Point, direction: Direction): Spot | undefined {
  const [along, across] = isVertical(direction) ? (["row", "column"] as const) : (["column", "row"] as const);
  const sign = direction === "up" || direction === "left" ? -1 : 1;
  const ahead = spots.filter(({ at }) => at[across] === from[across] && sign * (at[along] - from[along]) > 0);
  return nearest(ahead, from);
}

function nameOf(size: Size, { field, at }: Spot): string {
  if (isInside(size, at)) return cellPoint.write(at);
  const side = fieldName(field).replaceAll("-", " ");
  return at.row < 0 || at.row >= size.rows ? `${side}, column ${at.column + 1}` : `${side}, row ${at.row + 1}`;
}

/** Turns strokes and keys into changes of the clues. */
export function useClueTool({ genre, puzzle }: Loaded, change: Change, onWantsKeyboard: () => void): ClueTool {
  const spots = useMemo(() => spotsOf(genre, puzzle), [genre, puzzle]);
  const [point, setPoint] = useState<Point>({ row: 0, column: 0 });
  const [typed, setTyped] = useState<{ text: string; gives: string }>();
  const [preview, setPreview] = useState<Puzzle>();
  const heading = useRef<Direction>("right");
  const spot = useMemo(() => nearest(spots, point), [spots, point]);
  // What was typed is forgotten once the entry changes in another way.
  const pending = typed?.gives === spot?.text ? typed?.text : undefined;

  function moveTo(target: Point): void {
    setPoint(target);
    setTyped(undefined);
  }

  function type(text: string, target = spot): void {
    if (!target) return;
    const next = target.retyped(text);
    setPoint(target.at);
    setTyped({ text, gives: (next ? nearest(spotsOf(genre, next), target.at) : target)?.text ?? "" });
    if (next) change({ puzzle: next }, `${target.field} ${target.index}`);
  }

  function cycle({ options = [], text, retyped }: Spot, by: number): void {
    // A text that is none of the options counts as the last of them.
    const place = options.includes(text) ? options.indexOf(text) : options.length - 1;
    const next = retyped(options.at((place + by) % options.length) ?? "");
    if (next) change({ puzzle: next });
  }

  /** The entry of the first cell, in each that a drag passes. */
  function copiedAlong(stroke: Stroke): Puzzle | undefined {
    const [first, ...others] = cellsPassed(puzzle, stroke).map((each) => pointOf(puzzle, each));
    if (others.length === 0 || isTap(stroke) || !isInside(puzzle, stroke.path[0])) return undefined;
    const text = nearest(spots, first)?.text ?? "";
    return others.reduce((before, at) => nearest(spotsOf(genre, before), at)?.retyped(text) ?? before, puzzle);
  }

  /** Where a word goes on. */
  function following({ at }: Spot): Spot | undefined {
    const { items } = genre.definition.draw(puzzle);
    const isCell = (cell: number): boolean => !items.some((item) => item.kind === "fill" && item.cell === cell);
    const cell = cellUnder(puzzle, at);
    if (cell !== undefined) heading.current = headingAt(puzzle, isCell, cell, heading.current);
    return nextSpot(spots, at, heading.current);
  }

  const input: BoardInput = {
    onDrag: (stroke) => setPreview(stroke && copiedAlong(stroke)),
    onStroke(stroke, isTouch) {
      const copied = copiedAlong(stroke);
      if (copied) return change({ puzzle: copied });
      const { isSecondary } = stroke;
      const hit = spotAt(puzzle, spots, stroke.path[0]);
      if (!hit) return;
      moveTo(hit.at);
      if (hit.options || isSecondary) cycle(hit, isSecondary ? -1 : 1);
      else if (isTouch) onWantsKeyboard();
    },
    onArrow(direction) {
      heading.current = isVertical(direction) ? "down" : "right";
      moveTo((spot && nextSpot(spots, spot.at, direction)?.at) ?? point);
    },
    onPress(isSpace) {
      if (isSpace && pending && !spot?.options) return type(`${pending.trimEnd()} `);
      setTyped(undefined);
      if (spot?.options) cycle(spot, 1);
    },
    onErase: (isBackspace) =>
      type(isBackspace ? (pending ?? spot?.text ?? "").slice(0, -1).replace(/[\s,]+$/, "") : ""),
    onText(text) {
      const longer = (pending ?? "") + text;
      if (!spot || spot.retyped(longer) || !spot.retyped(text)) return type(longer);
      const isWord = !spot.options && isLetter(pending ?? "") && isLetter(text);
      type(text, (isWord && following(spot)) || spot);
    },
  };

  return {
    cursor: spot?.at ?? point,
    entry: spot && { spot, name: nameOf(puzzle, spot), text: pending ?? spot.text },
    vacancies: useMemo(
      () => spots.flatMap(({ at, text }) => (text === "" && !isInside(puzzle, at) ? at : [])),
      [puzzle, spots],
    ),
    preview: useMemo(() => preview && { puzzle: preview }, [preview]),
    input,
    retype(text) {
      // A word that is typed on a touch screen moves on from cell to cell too.
      const added = pending && text.startsWith(pending) ? text.slice(pending.length) : "";
      if (isLetter(added)) input.onText(added);
      else type(text);
    },
  };
}
