import { blankMarks, isSolved, type Marks, type Scene, withGivens } from "@gp/genre";
import { type Cell, cellName, DIRECTIONS, edgeFrom, pointOf } from "@gp/grid";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../board/board.js";
import type { Saved } from "../keeping/saved.js";
import { useSaving } from "../keeping/use-saving.js";
import type { Loaded } from "../reading.js";
import { Busy, Heading, Rules } from "../ui/controls.js";
import { UndoButtons, useHistory } from "../ui/history.js";
import { ShareDialog } from "../ui/share-dialog.js";
import { KeyBox } from "./key-box.js";
import { Tools } from "./tools.js";
import { useAdvice } from "./use-advice.js";
import { clockText, useClock } from "./use-clock.js";
import { useMarking } from "./use-marking.js";

/** A puzzle, and how far its solver had come. */
export interface Start extends Saved {
  readonly loaded: Loaded;
}

/** Finished work is drawn without its notes. */
function sceneOf({ genre, puzzle }: Loaded, marks: Marks, isFinished: boolean): Scene {
  const all = withGivens(genre, puzzle, marks);
  return isFinished
    ? genre.draw(puzzle, genre.definition.solution.fromMarks(all, puzzle))
    : genre.drawProgress(puzzle, all);
}

function describeCell({ genre, puzzle }: Loaded, marks: Marks, cell: Cell): string {
  const kind = genre.definition.solution;
  const isLoop = kind.input === "loop";
  const mark = marks.cells[cell];
  const clues = genre.clues(puzzle).filter(({ cells }) => cells.includes(cell));
  const sides = DIRECTIONS.filter((direction) => marks.joins[edgeFrom(puzzle, cell, direction) ?? -1] === isLoop);
  return [
    `${cellName(puzzle, cell)}${mark === null ? "" : ` ${kind.describe(mark)}`}`,
    ...sides.map((side) => `${isLoop ? "line" : "border"} ${side}`),
    ...clues.map(({ text, place, cells }) => `clue ${text}${cells.length > 1 ? ` at ${place}` : ""}`),
  ].join(", ");
}

const NO_OVERLAYS: [] = [];

/** The solving of one puzzle. `children` are the buttons that lead to another. */
export function Attempt({ start, children }: { start: Start; children: ComponentChildren }): JSX.Element {
  const { loaded } = start;
  const { genre, puzzle } = loaded;
  const history = useHistory(
    loaded.progress ?? blankMarks(puzzle),
    (one, other) => JSON.stringify(one) === JSON.stringify(other),
  );
  const marks = history.present;
  const marking = useMarking(loaded, history);
  const { kind, selection, shown } = marking;
  const isFinished = useMemo(() => isSolved(genre, puzzle, marks), [genre, puzzle, marks]);
  const { advice, cancelHint, hint, check } = useAdvice(loaded, marks, isFinished);
  const [key, setKey] = useState(start.key ?? "");
  const [keyAccepted, setKeyAccepted] = useState(start.keyAccepted ?? false);
  const [isSharing, setSharing] = useState(false);
  const seconds = useClock(start.seconds ?? 0, !isFinished && !keyAccepted);
  const text = useMemo(() => genre.print(puzzle, { progress: marks }), [genre, puzzle, marks]);
  useSaving("practise", { text, seconds, key, keyAccepted });

  const scene = useMemo(
    () => sceneOf(loaded, shown, isFinished && shown === marks),
    [loaded, shown, marks, isFinished],
  );
  const cursor = selection[selection.length - 1];
  const spoken = useMemo(() => describeCell(loaded, marks, cursor), [loaded, marks, cursor]);
  const hinted = advice?.progress;

  return (
    <main>
      <div class="bar">
        <Heading genre={genre} title={puzzle.title} author={puzzle.author} />
        <div class="buttons">
          {children}
          <button type="button" onClick={() => setSharing(true)}>
            Share
          </button>
        </div>
      </div>
      <section class={isFinished ? "card stage finished" : "card stage"} aria-label="Puzzle">
        <div class="buttons">
          <span class="clock" role="timer" aria-label="Time">
            {clockText(seconds)}
          </span>
          <UndoButtons history={history} />
          <button type="button" onClick={() => history.push(blankMarks(puzzle))}>
            Clear
          </button>
        </div>
        <Board
          scene={scene}
          overlays={advice?.overlays ?? NO_OVERLAYS}
          selection={selection.map((cell) => pointOf(puzzle, cell))}
          keepsSelection={kind.hasKeypad && marking.palette.length > 0 && !isFinished}
          spoken={spoken}
          input={marking.input}
        />
        <Tools loaded={loaded} marking={marking} />
        <p class="aside help" id="board-help">
          {kind.pointerHelp} {marking.spells && "Tap a cell again to write the other way."}{" "}
          {genre.definition.solution.markOfPiece && "Drag along a whole piece to place it."}{" "}
          <span class="with-keys">Arrow keys move. {kind.keyHelp} Delete erases.</span>
        </p>
      </section>
      <div class="side">
        <section class="card" aria-label="Advice">
          <div class="buttons">
            <button type="button" class="primary" disabled={isFinished} onClick={hint}>
              Hint
            </button>
            <button type="button" disabled={isFinished} onClick={check}>
              Check
            </button>
            {hinted && (
              <button type="button" onClick={() => history.push(hinted)}>
                Apply hint
              </button>
            )}
          </div>
          {cancelHint && <Busy doing="Looking for a hint" onCancel={cancelHint} />}
          <div role="status" class={advice?.tone}>
            {isFinished && <p class="success verdict">Solved in {clockText(seconds)}.</p>}
            {advice?.sentences.map((sentence) => (
              <p key={sentence}>{sentence}</p>
            ))}
          </div>
        </section>
        <KeyBox loaded={loaded} typed={key} onType={setKey} onAccepted={() => setKeyAccepted(true)} />
        <Rules genre={genre} isOpen />
      </div>
      {isSharing && <ShareDialog loaded={loaded} text={text} progress={marks} onClose={() => setSharing(false)} />}
    </main>
  );
}
