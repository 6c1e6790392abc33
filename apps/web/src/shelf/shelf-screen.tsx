import { blankMarks, isSolved, plural, readHeading, withGivens } from "@gp/genre";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { addressOf, startAddress } from "../address.js";
import { pictureOf } from "../board/picture.js";
import type { Entry } from "../keeping/shelf.js";
import { shelf, useShelf } from "../keeping/use-shelf.js";
import { clockText } from "../practise/use-clock.js";
import { loadDraft, nameOf } from "../reading.js";
import { Dialog } from "../ui/dialog.js";

const GROUPS = { practise: "Practising", round: "Rounds", set: "Setting" };

interface Summary {
  readonly name: string;
  readonly state: string;
  readonly svg?: string;
}

async function summaryOf(entry: Entry): Promise<Summary> {
  const time = clockText(shelf.seconds(entry.id));
  if (entry.mode === "round") {
    const { puzzles = [], isHandedIn } = entry;
    const first = shelf.get(puzzles[0]);
    const state = `${plural(puzzles.length, "puzzle")}, ${isHandedIn ? "handed in" : time}`;
    return { name: readHeading(entry.text).title ?? "Round", state, svg: first && (await summaryOf(first)).svg };
  }
  const loaded = await loadDraft(entry.text);
  const { genre, puzzle, progress = blankMarks(puzzle) } = loaded;
  const size = `${puzzle.rows}×${puzzle.columns}`;
  const isDone = entry.mode === "practise" && (entry.keyAccepted || isSolved(genre, puzzle, progress));
  return {
    name: nameOf(loaded),
    state: entry.mode === "set" ? size : `${size}, ${isDone ? "solved in " : ""}${time}`,
    svg: pictureOf({ ...genre.drawProgress(puzzle, withGivens(genre, puzzle, progress)), legend: undefined }),
  };
}

function Item({ entry }: { entry: Entry }): JSX.Element {
  const [summary, setSummary] = useState<Summary>({ name: "…", state: "" });
  const [isRemoving, setRemoving] = useState(false);
  useEffect(() => {
    summaryOf(entry).then(setSummary, () => setSummary({ name: "A text", state: "no puzzle yet" }));
  }, [entry.text, entry.isHandedIn]);
  const { name, state, svg = "" } = summary;
  return (
    <li>
      <a class="tile" href={addressOf(entry)}>
        <span class="thumbnail" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />
        {name} <span class="aside">{state}</span>
      </a>
      <button type="button" class="quiet close" aria-label={`Remove ${name}`} onClick={() => setRemoving(true)}>
        ×
      </button>
      {isRemoving && (
        <Dialog title="Remove it?" onClose={() => setRemoving(false)}>
          <p>{name} goes for good, with its marks and its history.</p>
          <div class="buttons">
            <button type="button" class="primary" onClick={() => setRemoving(false)}>
              Keep
            </button>
            <button type="button" onClick={() => shelf.remove(entry)}>
              Remove
            </button>
          </div>
        </Dialog>
      )}
    </li>
  );
}

export function ShelfScreen(): JSX.Element {
  const changes = useShelf();
  const [entries, unreadable] = useMemo(() => [shelf.list(), shelf.unreadable] as const, [changes]);
  return (
    <main class="wide">
      <h1>Shelf</h1>
      <p class="aside">
        Every puzzle that you open stays here, in this browser, until you remove it.{" "}
        {entries.length === 0 && <a href={startAddress("practise")}>Choose a first one.</a>}
        {unreadable > 0 && `${plural(unreadable, "item")} cannot be read by this version, and will be left alone.`}
      </p>
      {Object.entries(GROUPS).map(([mode, title]) => {
        const own = entries.filter((entry) => entry.mode === mode);
        return (
          own.length > 0 && (
            <section key={mode} aria-label={title}>
              <h2>{title}</h2>
              <ul class="tiles">
                {own.map((entry) => (
                  <Item key={entry.id} entry={entry} />
                ))}
              </ul>
            </section>
          )
        );
      })}
    </main>
  );
}
