import { describeClue, withFacts } from "@gp/analysis";
import { blankMarks, type Marks, type Scene, solutionIn, withGivens } from "@gp/genre";
import { type Cell, cellName, DIRECTIONS, edgeFrom, makeGrid, pointOf } from "@gp/grid";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../board/board.js";
import type { Loaded } from "../reading.js";
import { UndoButtons } from "../ui/history.js";
import type { Advice } from "./advice.js";
import { helpOf, Tools } from "./tools.js";
import type { Attempt } from "./use-attempt.js";
import { useMarking } from "./use-marking.js";
import { visiblePencil } from "./work.js";

/** Finished work is drawn without its notes. */
export function sceneOf({ genre, puzzle }: Loaded, marks: Marks, isFinished: boolean): Scene {
  const finished = isFinished && solutionIn(genre, puzzle, marks);
  return finished
    ? genre.draw(puzzle, finished.solution)
    : genre.drawProgress(puzzle, withGivens(genre, puzzle, marks));
}

export function describeCell({ genre, puzzle }: Loaded, marks: Marks, cell: Cell): string {
  const kind = genre.definition.solution;
  const isLoop = kind.input === "loop";
  const mark = marks.cells[cell];
  const clues = genre.clues(puzzle).filter(({ cells }) => cells.includes(cell));
  const sides = DIRECTIONS.filter((direction) => marks.joins[edgeFrom(puzzle, cell, direction) ?? -1] === isLoop);
  return [
    `${cellName(puzzle, cell)}${mark === null ? "" : ` ${kind.describe(mark)}`}`,
    ...sides.map((side) => `${isLoop ? "line" : "border"} ${side}`),
    ...clues.map(describeClue),
  ].join(", ");
}

interface WorksheetProps {
  readonly attempt: Attempt;
  readonly advice?: Advice | undefined;
  /** It shows that the grid is solved. */
  readonly isFinished: boolean;
  /** The clock. */
  readonly children: ComponentChildren;
  onClear?(): void;
}

/** The grid, with all that it takes to write on it. */
export function Worksheet({
  attempt: { loaded, history },
  advice,
  isFinished,
  children,
  onClear,
}: WorksheetProps): JSX.Element {
  const { puzzle } = loaded;
  const { present } = history;
  const marking = useMarking(loaded, history);
  const { kind, selection, shown } = marking;
  const isStill = shown === present;
  const [scene, extras] = useMemo(() => {
    const marks = withFacts(puzzle, (isStill && advice?.preview) || [], shown);
    const pencil = isFinished ? undefined : visiblePencil({ ...marks, pencil: shown.pencil });
    return [sceneOf(loaded, marks, isFinished && isStill), { overlays: advice?.overlays, pencil }] as const;
  }, [loaded, puzzle, shown, isStill, isFinished, advice]);
  const cursor = selection[selection.length - 1];
  const spoken = useMemo(() => describeCell(loaded, present, cursor), [loaded, present, cursor]);

  function clear(): void {
    history.push({ ...blankMarks(puzzle), pencil: makeGrid(puzzle, () => []) });
    onClear?.();
  }

  return (
    <section class={isFinished ? "card stage finished" : "card stage"} aria-label="Puzzle">
      <div class="buttons">
        {children}
        <UndoButtons history={history} />
        <button type="button" onClick={clear}>
          Clear
        </button>
      </div>
      <Board
        scene={scene}
        extras={extras}
        selection={selection.map((cell) => pointOf(puzzle, cell))}
        keepsSelection={kind.hasKeypad && marking.palette.length > 0 && !isFinished}
        spoken={spoken}
        input={marking.input}
      />
      <Tools loaded={loaded} marking={marking} />
      {puzzle.note && <p class="help">{puzzle.note}</p>}
      {helpOf(loaded, marking)}
    </section>
  );
}
