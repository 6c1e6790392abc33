import { graphemes, type Mark, withGivens } from "@gp/genre";
import { type Cell, cells, type Direction, edgesAround, isVertical, opposite, pointOf, step } from "@gp/grid";
import { useMemo, useRef, useState } from "preact/hooks";
import type { BoardInput } from "../board/board.js";
import type { Loaded } from "../reading.js";
import type { History } from "../ui/history.js";
import { type Change, changed, fill, type Hand, type InputKind } from "./input/kind.js";
import { inputKindOf } from "./input/kinds.js";
import { digitsTyped, headingAt, markTyped, turned } from "./input/typing.js";
import type { Work } from "./work.js";

export interface Marking {
  readonly kind: InputKind;
  readonly palette: readonly Mark[];
  /** Its marks are letters, so the cursor moves on after each. */
  readonly spells: boolean;
  readonly pen: number;
  readonly selection: readonly Cell[];
  /** The marks, with the stroke that is under way. */
  readonly shown: Work;
  /** Absent where the genre has no use for candidates. */
  readonly isPencilling?: boolean | undefined;
  readonly input: BoardInput;
  setPen(pen: number): void;
  togglePencil(): void;
  /** A key of the keypad. */
  enter(mark: Mark | null): void;
}

/** A digit that comes later than this after another starts a new number. */
const MS_BETWEEN_DIGITS = 1000;

/** Turns strokes and keys into changes of the marks. */
export function useMarking(
  { genre, puzzle }: Loaded,
  { present, push }: Pick<History<Work>, "present" | "push">,
): Marking {
  const { solution } = genre.definition;
  const { palette, givens, voids } = useMemo(
    () => ({
      palette: solution.palette(puzzle),
      givens: genre.definition.givens?.(puzzle) ?? [],
      voids: new Set(
        genre.draw(puzzle).items.flatMap((item) => (item.kind === "fill" && item.tone === "void" ? item.cell : [])),
      ),
    }),
    [genre, solution, puzzle],
  );
  const kind = inputKindOf(solution, palette);
  const isNumeric = palette.some((mark) => typeof mark === "number");
  const spells = kind.hasKeypad && palette.length > 0 && !isNumeric;
  const isCell = (cell: Cell): boolean => !voids.has(cell);

  const [pen, setPen] = useState(0);
  const [selection, setSelection] = useState<readonly Cell[]>([cells(puzzle).find(isCell) ?? 0]);
  const [preview, setPreview] = useState<Change>();
  const typing = useRef({ digits: "", at: 0, heading: "right" as Direction }).current;
  const [isPencilling, setPencilling] = useState(false);
  const cursor = selection[selection.length - 1];
  const hand: Hand = {
    size: puzzle,
    marks: withGivens(genre, puzzle, present),
    palette,
    pen,
    markOfPiece: (piece) => solution.markOfPiece?.(piece, puzzle),
  };

  const withChange = (change: Change): Work => ({
    ...changed(present, { ...change, cells: change.cells?.filter(([cell]) => (givens[cell] ?? null) === null) }),
    pencil: present.pencil,
  });

  /** Adds a candidate to the selected cells, or takes it from them if all have it. `null` takes them all. */
  function pencilIn(mark: Mark | null): void {
    const isOff = mark === null || selection.every((cell) => present.pencil?.[cell].includes(mark));
    const pencil = present.pencil?.map((marks, cell) =>
      selection.includes(cell)
        ? palette.filter((each) => (each === mark || mark === null ? !isOff : marks.includes(each)))
        : marks,
    );
    push({ ...present, pencil });
  }

  function apply(change: Change): void {
    if (change.cells?.length || change.joins?.length) push(withChange(change));
    if (change.selection?.length) setSelection(change.selection);
    typing.digits = "";
  }

  function beside(cell: Cell, isBack = false): Cell {
    typing.heading = headingAt(puzzle, isCell, cell, typing.heading);
    const next = step(puzzle, cell, isBack ? opposite(typing.heading) : typing.heading);
    return next !== undefined && isCell(next) ? next : cell;
  }

  /** Several selected cells show where a word starts, and which way it runs. */
  function spell(letters: readonly Mark[]): void {
    let cell = Math.min(...selection);
    if (selection.length > 1) typing.heading = selection.includes(cell + 1) ? "right" : "down";
    const written = letters.map((letter) => {
      const entry = [cell, letter] as const;
      cell = beside(cell);
      return entry;
    });
    apply({ cells: written, selection: [cell] });
  }

  function enter(mark: Mark | null): void {
    const isBare = selection.every((cell) => present.cells[cell] === null);
    if (mark === null ? isBare : isPencilling) pencilIn(mark);
    else if (spells && mark !== null) spell([mark]);
    else apply({ cells: fill(selection, mark) });
  }

  function typeDigits(text: string): void {
    // An area may be larger than any on the keypad.
    const numbers = solution.input === "borders" && !isPencilling ? cells(puzzle).map((cell) => cell + 1) : palette;
    // What was typed goes on only while it still stands in the cell, or was too short to be any number.
    const stands = present.cells[cursor] === (markTyped(numbers, typing.digits) ?? present.cells[cursor]);
    const goesOn = stands && performance.now() - typing.at < MS_BETWEEN_DIGITS;
    const digits = [...text].reduce(
      (before, digit) => digitsTyped(numbers, before, digit),
      goesOn ? typing.digits : "",
    );
    const number = markTyped(numbers, digits);
    if (number !== undefined) enter(number);
    [typing.digits, typing.at] = [digits, performance.now()];
  }

  const input: BoardInput = {
    onDrag: (stroke) => setPreview(stroke && kind.stroke(hand, stroke)),
    onStroke(stroke) {
      const change = kind.stroke(hand, stroke);
      if (change.selection?.join() === selection.join()) typing.heading = turned(typing.heading);
      apply(change);
    },
    onArrow(direction, isShifted) {
      typing.heading = isVertical(direction) ? "down" : "right";
      apply(
        isShifted ? kind.push(hand, selection, direction) : { selection: [step(puzzle, cursor, direction) ?? cursor] },
      );
    },
    onPress: () => input.onStroke({ path: [pointOf(puzzle, cursor)], isSecondary: false }, false),
    onErase(isBackspace) {
      if (spells && isBackspace && present.cells[cursor] === null) {
        const previous = beside(cursor, true);
        apply({ cells: [[previous, null]], selection: [previous] });
        return;
      }
      if (present.cells[cursor] === null && present.pencil?.[cursor].length) return pencilIn(null);
      // The lines around a cell go once the cell itself is bare.
      const edges = present.cells[cursor] === null ? edgesAround(puzzle)[cursor] : [];
      apply({ cells: fill(selection, null), joins: edges.map((edge) => [edge, null]) });
    },
    onText(text) {
      const marks = graphemes(text).flatMap((character) => markTyped(palette, character) ?? []);
      const digits = text.normalize("NFKC");
      if (isNumeric && digits.toLowerCase() === "p") setPencilling(!isPencilling);
      else if (isNumeric && /^\d+$/.test(digits)) typeDigits(digits);
      else if (spells && !isPencilling) spell(marks);
      else if (marks.length > 0) enter(marks[marks.length - 1]);
    },
  };

  const shown = useMemo(() => (preview ? withChange(preview) : present), [preview, present]);
  return {
    kind,
    palette,
    spells,
    pen,
    selection: preview?.selection?.length ? preview.selection : selection,
    shown,
    input,
    isPencilling: kind.hasKeypad && palette.length > 0 && present.pencil ? isPencilling : undefined,
    setPen,
    togglePencil: () => setPencilling(!isPencilling),
    enter,
  };
}
