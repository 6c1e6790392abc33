import { cellPoint, fieldName, type Puzzle, type PuzzleSpot, spotsOf, withRegion } from "@gp/genre";
import { type Direction, isVertical, type Point, pointOf, step } from "@gp/grid";
import { useMemo, useState } from "preact/hooks";
import type { BoardInput } from "../board/board.js";
import { cellsPassed, cellUnder, distance, isTap, type Stroke } from "../board/stroke.js";
import type { Loaded } from "../reading.js";

type Spot = PuzzleSpot<Puzzle>;
export type Tool = "Clues" | "Regions";

export interface Editing {
  readonly tools: readonly Tool[];
  readonly tool: Tool;
  readonly cursor: Point;
  /** The spot under the cursor, with its name and what has been typed into it. */
  readonly entry?: { readonly spot: Spot; readonly name: string; readonly text: string };
  /** The puzzle with the stroke that is under way. */
  readonly preview?: Puzzle;
  readonly margin: number;
  readonly input: BoardInput;
  setTool(tool: Tool): void;
  type(text: string): void;
}

function nearest(spots: readonly Spot[], point: Point): Spot | undefined {
  let best: Spot | undefined;
  for (const spot of spots) if (!best || distance(spot.at, point) < distance(best.at, point)) best = spot;
  return best;
}

function nextSpot(spots: readonly Spot[], from: Point, direction: Direction): Spot | undefined {
  const [along, across] = isVertical(direction) ? (["row", "column"] as const) : (["column", "row"] as const);
  const sign = direction === "up" || direction === "left" ? -1 : 1;
  const ahead = spots.filter(({ at }) => at[across] === from[across] && sign * (at[along] - from[along]) > 0);
  return nearest(ahead, from);
}

function nameOf({ rows, columns }: Puzzle, { field, at: { row, column } }: Spot): string {
  const isInside = row >= 0 && row < rows && column >= 0 && column < columns;
  if (isInside) return cellPoint.write({ row, column });
  return row < 0 || row >= rows ? `${fieldName(field)}, column ${column + 1}` : `${fieldName(field)}, row ${row + 1}`;
}

/** Turns strokes and keys into changes of the puzzle. Changes under one `run` belong together. */
export function useEditing(
  { genre, puzzle }: Loaded,
  onChange: (puzzle: Puzzle, run?: string) => void,
  onWantsKeyboard: () => void,
): Editing {
  const spots = useMemo(() => spotsOf(genre, puzzle), [genre, puzzle]);
  const shapes = [...genre.fields.values()].map(({ shape }) => shape.kind);
  const tools: Tool[] = [
    ...(shapes.includes("regions") ? ["Regions" as const] : []),
    ...(spots.length > 0 ? ["Clues" as const] : []),
  ];
  const [chosen, setTool] = useState<Tool>();
  const [point, setPoint] = useState<Point>({ row: 0, column: 0 });
  const [typed, setTyped] = useState<{ text: string; into: Puzzle }>();
  const [preview, setPreview] = useState<Puzzle>();
  const tool = chosen ?? tools[0];
  const spot = useMemo(() => (tool === "Clues" ? nearest(spots, point) : undefined), [tool, spots, point]);
  const cell = cellUnder(puzzle, point) ?? 0;
  // What was typed is forgotten once the puzzle changes in another way.
  const pending = typed?.into === puzzle ? typed.text : undefined;

  function moveTo(target: Point): void {
    setPoint(target);
    setTyped(undefined);
  }

  function type(text: string): void {
    if (!spot) return;
    const next = spot.retyped(text);
    setTyped({ text, into: next ?? puzzle });
    if (next) onChange(next, `${spot.field} ${spot.index}`);
  }

  function cycle({ options = [], text, retyped }: Spot, by: number): void {
    // A text that is none of the options counts as the last of them.
    const place = options.includes(text) ? options.indexOf(text) : options.length - 1;
    const next = retyped(options.at((place + by) % options.length) ?? "");
    if (next && next !== puzzle) onChange(next);
  }

  function regionsAfter(stroke: Stroke): Puzzle | undefined {
    const cells = cellsPassed(puzzle, stroke);
    return cells.length > 0 ? withRegion(genre, puzzle, cells) : undefined;
  }

  /** The entry of the first cell, in each that a drag passes. */
  function copiedAlong(stroke: Stroke): Puzzle | undefined {
    const [first, ...others] = cellsPassed(puzzle, stroke).map((each) => pointOf(puzzle, each));
    if (others.length === 0 || isTap(stroke)) return undefined;
    const text = nearest(spots, first)?.text ?? "";
    return others.reduce((before, at) => nearest(spotsOf(genre, before), at)?.retyped(text) ?? before, puzzle);
  }

  const regionInput: BoardInput = {
    onDrag: (stroke) => setPreview(stroke && !isTap(stroke) ? regionsAfter(stroke) : undefined),
    onStroke(stroke) {
      const next = regionsAfter(stroke);
      moveTo(stroke.path[stroke.path.length - 1]);
      if (next) onChange(next);
    },
    onArrow(direction, isShifted) {
      const next = step(puzzle, cell, direction);
      if (next === undefined) return;
      const path = [cell, next].map((each) => pointOf(puzzle, each));
      if (isShifted) regionInput.onStroke({ path, isSecondary: false }, false);
      else moveTo(path[1]);
    },
    onPress: () => regionInput.onStroke({ path: [pointOf(puzzle, cell)], isSecondary: false }, false),
    onErase() {},
    onText() {},
  };

  const clueInput: BoardInput = {
    onDrag: (stroke) => setPreview(stroke && copiedAlong(stroke)),
    onStroke(stroke, isTouch) {
      const copied = copiedAlong(stroke);
      if (copied) return onChange(copied);
      const [start] = stroke.path;
      const { isSecondary } = stroke;
      const hit = nearest(spots, start);
      if (!hit) return;
      moveTo(hit.at);
      // A click far from any spot, such as on a long list of sums, only selects.
      if (distance(hit.at, start) < 1 && (hit.options || isSecondary)) cycle(hit, isSecondary ? -1 : 1);
      else if (isTouch && !hit.options) onWantsKeyboard();
    },
    onArrow: (direction) => moveTo((spot && nextSpot(spots, spot.at, direction)?.at) ?? point),
    onPress() {
      setTyped(undefined);
      if (spot?.options) cycle(spot, 1);
    },
    onErase: (isBackspace) => type(isBackspace ? (pending ?? "").slice(0, -1) : ""),
    onText(text) {
      const longer = (pending ?? "") + text;
      type(!spot?.retyped(longer) && spot?.retyped(text) ? text : longer);
    },
  };

  return {
    tools,
    tool,
    cursor: spot?.at ?? pointOf(puzzle, cell),
    entry: spot && { spot, name: nameOf(puzzle, spot), text: pending ?? spot.text },
    preview,
    margin: shapes.includes("line") ? 1 : 0,
    input: tool === "Regions" ? regionInput : clueInput,
    setTool,
    type,
  };
}
