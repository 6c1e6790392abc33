import type { Heading } from "@gp/genre";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { SHELF } from "../address.js";
import { addRound, entryFor } from "../keeping/opening.js";
import type { Mode } from "../keeping/share-link.js";
import { shelf } from "../keeping/use-shelf.js";
import { Navigate } from "../navigation.js";
import { load, loadDraft, type Opened, placedMessageOf, roundIn, textOfFile } from "../reading.js";
import { BookletDialog } from "../set/booklet-dialog.js";
import { GenreSelect } from "./controls.js";
import { Dialog } from "./dialog.js";
import { Notify } from "./notices.js";

/** What cannot be read is refused here, and never reaches the shelf. */
export function OpenDialog({ mode, onClose }: { mode: Mode; onClose(): void }): JSX.Element {
  const notify = useContext(Notify);
  const navigation = useContext(Navigate);
  const [source, setSource] = useState("");
  const [genre, setGenre] = useState("");
  const [fields, setFields] = useState("");
  const [round, setRound] = useState<{ heading: Heading; puzzles: readonly Opened[] }>();
  const [isPrinting, setPrinting] = useState(false);
  const [error, setError] = useState<string>();
  const texts = round?.puzzles.flatMap((opened) => ("text" in opened ? opened.text : [])) ?? [];
  const isWhole = texts.length === round?.puzzles.length;

  const attempt = (work: () => Promise<void>): Promise<void> =>
    work().catch((failure) => setError(placedMessageOf(failure)));

  async function choose(opened: Opened): Promise<void> {
    if ("fault" in opened) return setError(opened.fault);
    await navigation.open(mode, opened.text);
    if (opened.notes.length > 0) notify(`About the link: ${opened.notes.join("; ")}.`);
    onClose();
  }

  async function open(text: string): Promise<void> {
    const found = await roundIn(text, { genre: genre || undefined, fields }, mode === "set" ? loadDraft : load);
    const { puzzles } = found;
    setError(puzzles.find((each) => "fault" in each)?.fault);
    setRound(puzzles.length > 1 ? found : undefined);
    if (puzzles.length === 1) await choose(puzzles[0]);
  }

  async function takeAll(): Promise<void> {
    if (mode === "practise") return navigation.show(await addRound(shelf, round?.heading ?? {}, texts));
    for (const text of texts) await entryFor(shelf, mode, text);
    location.hash = SHELF;
  }

  if (round && isPrinting) return <BookletDialog texts={texts} heading={round.heading} onClose={onClose} />;
  return (
    <Dialog title="Open a puzzle" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          attempt(() => open(source));
        }}
      >
        <label>
          A puzz.link or Penpa+ link, or a puzzle's text
          <textarea
            rows={4}
            spellcheck={false}
            value={source}
            onInput={(event) => setSource(event.currentTarget.value)}
          />
        </label>
        <label>
          Or a file
          <input
            type="file"
            onChange={({ currentTarget: { files } }) =>
              attempt(async () => {
                if (!files?.[0]) return;
                const text = await textOfFile(files[0]);
                setSource(text);
                await open(text);
              })
            }
          />
        </label>
        <details open={error?.includes("unsaid") || undefined}>
          <summary>What it leaves unsaid</summary>
          <GenreSelect label="Its genre" value={genre} none="As it says" onChange={setGenre} />
          <label>
            Fields to add, one a line
            <textarea
              rows={2}
              placeholder="fleet: 4 3 2"
              value={fields}
              onInput={(event) => setFields(event.currentTarget.value)}
            />
          </label>
        </details>
        <p class="fault" role="alert">
          {error}
        </p>
        <div class="buttons">
          <button type="submit" class="primary">
            Open
          </button>
        </div>
      </form>
      {round && (
        <fieldset class="round">
          <legend>
            {round.heading.title ?? "It"} holds {round.puzzles.length} puzzles
          </legend>
          <div class="buttons">
            <button type="button" class="primary" disabled={!isWhole} onClick={() => attempt(takeAll)}>
              {mode === "set" ? "Put all on the shelf" : "Sit the round"}
            </button>
            {mode === "set" && (
              <button type="button" disabled={!isWhole} onClick={() => setPrinting(true)}>
                Print its booklets
              </button>
            )}
          </div>
          {round.puzzles.map((opened, index) => (
            <button type="button" key={index} onClick={() => attempt(() => choose(opened))}>
              {index + 1}. {"fault" in opened ? "unreadable" : opened.name}
            </button>
          ))}
        </fieldset>
      )}
    </Dialog>
  );
}
