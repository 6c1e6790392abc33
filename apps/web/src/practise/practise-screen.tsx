import { withFacts } from "@gp/analysis";
import type { Genre } from "@gp/genre";
import { renderSvg } from "@gp/render";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../keeping/shelf.js";
import { shelf } from "../keeping/use-shelf.js";
import { placedMessageOf } from "../reading.js";
import { PuzzleBar } from "../start/puzzle-bar.js";
import { Rules } from "../ui/controls.js";
import { ShareDialog } from "../ui/share-dialog.js";
import { useGenre } from "../use-genre.js";
import { AdviceCard } from "./advice-card.js";
import { KeyBox } from "./key-box.js";
import { useAdvice } from "./use-advice.js";
import { useAttempt } from "./use-attempt.js";
import { clockText, useClock } from "./use-clock.js";
import { visiblePencil } from "./work.js";
import { sceneOf, Worksheet } from "./worksheet.js";

function Practice({ genre, start }: { genre: Genre; start: Entry }): JSX.Element {
  const attempt = useAttempt(genre, start);
  const { entry, loaded, marks, history, isFinished } = attempt;
  const adviser = useAdvice(loaded, marks, isFinished);
  const [isSharing, setSharing] = useState(false);
  const seconds = useClock(entry.id, !isFinished && !entry.keyAccepted);
  const change = (changes: Partial<Entry>): void => shelf.change(entry, () => changes);
  const isBegun = [...marks.cells, ...marks.joins].some((mark) => mark !== null);
  return (
    <main>
      <PuzzleBar mode="practise" loaded={loaded}>
        <button type="button" onClick={() => setSharing(true)}>
          Share
        </button>
      </PuzzleBar>
      <Worksheet
        attempt={attempt}
        advice={adviser.advice}
        isFinished={isFinished}
        onClear={() => change({ key: "", keyAccepted: false })}
      >
        <span class="clock" role="timer" aria-label="Time">
          {clockText(seconds)}
        </span>
      </Worksheet>
      <div class="side">
        <AdviceCard
          adviser={adviser}
          success={isFinished ? `Solved in ${clockText(seconds)}.` : undefined}
          onApply={({ facts }) => history.push({ ...history.present, ...withFacts(loaded.puzzle, facts, marks) })}
        />
        <KeyBox loaded={loaded} entry={entry} onChange={change} />
        <Rules genre={genre} isOpen />
      </div>
      {isSharing && (
        <ShareDialog
          loaded={loaded}
          mode="practise"
          text={entry.text}
          reveals={isFinished ? "solution" : isBegun ? "part" : undefined}
          svg={renderSvg(sceneOf(loaded, marks, isFinished), {
            pencil: isFinished ? undefined : visiblePencil(history.present),
          })}
          onClose={() => setSharing(false)}
        />
      )}
    </main>
  );
}

export function PractiseScreen({ start }: { start: Entry }): JSX.Element {
  const { genre, error } = useGenre(start.text);
  if (genre) return <Practice genre={genre} start={start} />;
  return (
    <main class="narrow fault">{error !== undefined && `This puzzle cannot be opened. ${placedMessageOf(error)}`}</main>
  );
}
