import { statedGenre } from "@gp/genre";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { type Opened, placedMessageOf, puzzlesIn, textOfFile } from "../reading.js";
import { GenreSelect } from "./controls.js";
import { Dialog } from "./dialog.js";
import { Notify } from "./notices.js";

interface OpenProps {
  /** It may throw, to refuse the text. */
  onOpen(text: string): void | Promise<void>;
  onClose(): void;
}

export function OpenDialog({ onOpen, onClose }: OpenProps): JSX.Element {
  const notify = useContext(Notify);
  const [source, setSource] = useState("");
  const [genre, setGenre] = useState("");
  const [fields, setFields] = useState("");
  const [round, setRound] = useState<readonly Opened[]>([]);
  const [error, setError] = useState<string>();

  const attempt = (work: () => Promise<void>): Promise<void> =>
    work().catch((failure) => setError(placedMessageOf(failure)));

  async function choose(opened: Opened): Promise<void> {
    if ("fault" in opened) return setError(opened.fault);
    if (opened.notes.length > 0) notify({ text: `About the link: ${opened.notes.join("; ")}.` });
    await onOpen(opened.text);
    onClose();
  }

  async function open(text: string): Promise<void> {
    const puzzles = await puzzlesIn(text, { genre: genre || undefined, fields });
    setError(puzzles.find((each) => "fault" in each)?.fault);
    setRound(puzzles.length > 1 ? puzzles : []);
    if (puzzles.length === 1) await choose(puzzles[0]);
  }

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
        <details>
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
      {round.length > 0 && (
        <fieldset class="round">
          <legend>It holds {round.length} puzzles</legend>
          {round.map((opened, index) => (
            <button type="button" key={index} onClick={() => attempt(() => choose(opened))}>
              {index + 1}. {"fault" in opened ? "unreadable" : statedGenre(opened.text)?.text}
            </button>
          ))}
        </fieldset>
      )}
    </Dialog>
  );
}
