import { USUAL_MINUTES } from "@gp/analysis";
import { type Genre, plural, pointsOf, readHeading } from "@gp/genre";
import type { ComponentChildren, JSX } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import type { Entry } from "../keeping/shelf.js";
import { shelf, useEntry } from "../keeping/use-shelf.js";
import { Navigate } from "../navigation.js";
import { KeyBox } from "../practise/key-box.js";
import { useAttempt } from "../practise/use-attempt.js";
import { clockText, useClock } from "../practise/use-clock.js";
import { Worksheet } from "../practise/worksheet.js";
import { type Loaded, load, nameOf } from "../reading.js";
import { Rules, Toggle } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { ScoreCard } from "./score-card.js";

interface PaperProps {
  readonly genre: Genre;
  readonly start: Entry;
  readonly seconds: number;
  /** The clock. */
  readonly children: ComponentChildren;
}

/** One puzzle of a round, with no help and no verdict. */
function Paper({ genre, start, seconds, children }: PaperProps): JSX.Element {
  const attempt = useAttempt(genre, start);
  const { entry, loaded } = attempt;
  const points = pointsOf(loaded.puzzle);
  return (
    <>
      <Worksheet attempt={attempt} isFinished={false}>
        {children}
      </Worksheet>
      <div class="side">
        <h2>
          {nameOf(loaded)} <span class="aside">{points !== undefined && plural(points, "point")}</span>
        </h2>
        <KeyBox
          loaded={loaded}
          entry={entry}
          isMarkedLater
          onChange={({ key = "" }) => shelf.change(entry, () => ({ key, keySeconds: seconds }))}
        />
        <Rules genre={genre} isOpen />
      </div>
    </>
  );
}

export function RoundScreen({ start }: { start: Entry }): JSX.Element {
  const { open } = useContext(Navigate);
  const { entry: round } = useEntry(start);
  const { title = "Round", notes, minutes = USUAL_MINUTES } = useMemo(() => readHeading(start.text), [start]);
  const entries = (round.puzzles ?? []).flatMap((id) => shelf.get(id) ?? []);
  const [sheets, setSheets] = useState<readonly Loaded[]>();
  const [isHandingIn, setHandingIn] = useState(false);
  const { isHandedIn, place = 0 } = round;
  const seconds = useClock(round.id, !isHandedIn && sheets !== undefined);
  const left = Math.max(0, Math.round(60 * minutes) - seconds);
  const handIn = (): void => shelf.change(round, () => ({ isHandedIn: true }));
  const shown = useMemo(() => entries[place], [entries[place]?.id]);
  useEffect(() => void Promise.all(entries.map(({ text }) => load(text))).then(setSheets), [start]);
  useEffect(() => void (left === 0 && !isHandedIn && handIn()), [left]);
  const unanswered = entries.filter(({ key = "" }) => key.trim() === "").length;

  return (
    <main>
      <div class="bar">
        <div class="heading">
          <h1>{title}</h1>
          <p class="aside">
            {isHandedIn
              ? `Handed in after ${clockText(seconds)}. Choose a puzzle to go on with it, with hints.`
              : notes}
          </p>
        </div>
        {!isHandedIn && (
          <button type="button" onClick={() => setHandingIn(true)}>
            Hand in
          </button>
        )}
      </div>
      {sheets && isHandedIn && (
        <ScoreCard
          entries={entries}
          sheets={sheets}
          minutes={minutes}
          onChoose={(index) => open("practise", entries[index].text)}
        />
      )}
      {sheets && !isHandedIn && (
        <>
          <fieldset class="papers" aria-label="Puzzles">
            {sheets.map((sheet, index) => (
              <Toggle
                key={entries[index].id}
                isOn={index === place}
                onClick={() => shelf.change(round, () => ({ place: index }))}
              >
                {index + 1}. {nameOf(sheet)} {entries[index].key?.trim() && "✓"}
              </Toggle>
            ))}
          </fieldset>
          <Paper key={shown.id} genre={sheets[place].genre} start={shown} seconds={seconds}>
            <span class="clock" role="timer" aria-label="Time left">
              {clockText(left)} <span class="aside">left</span>
            </span>
          </Paper>
        </>
      )}
      {isHandingIn && !isHandedIn && (
        <Dialog title="Hand in?" onClose={() => setHandingIn(false)}>
          <p>
            {unanswered > 0 && `There is no key yet for ${plural(unanswered, "puzzle")}. `}The clock stops, and the keys
            are marked.
          </p>
          <div class="buttons">
            <button type="button" class="primary" onClick={handIn}>
              Mark my keys
            </button>
            <button type="button" onClick={() => setHandingIn(false)}>
              Go on
            </button>
          </div>
        </Dialog>
      )}
    </main>
  );
}
