import { genreIds } from "@gp/all";
import type { Puzzle } from "@gp/genre";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useSaving } from "../keeping/use-saving.js";
import { Heading, Rules, Toggle } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { type History, UndoButtons } from "../ui/history.js";
import { OpenDialog } from "../ui/open-dialog.js";
import { ShareDialog } from "../ui/share-dialog.js";
import { accountOf } from "./account.js";
import { GridEditor } from "./grid-editor.js";
import { StartForm } from "./start-form.js";
import { TextEditor } from "./text-editor.js";
import { type Draft, useReading } from "./use-reading.js";
import { useVerdict } from "./use-verdict.js";
import { VerdictCard } from "./verdict-card.js";

interface SetProps {
  readonly history: History<Draft>;
  onPractise(text: string): void;
}

export function SetScreen({ history, onPractise }: SetProps): JSX.Element {
  const { text, drawn } = history.present;
  const { shown, loaded, error } = useReading(history.present);
  const verdict = useVerdict(loaded);
  const { result, explanation } = verdict;
  const [dialog, setDialog] = useState<"new" | "open" | "share">();
  const [drawsFindings, setDrawsFindings] = useState(true);
  useSaving("set", { text });

  const account = useMemo(() => shown && accountOf(shown, { result, explanation }), [shown, result, explanation]);
  const pictured = useMemo(
    () => (drawsFindings ? account : shown && accountOf(shown, {})),
    [drawsFindings, account, shown],
  );
  const close = (): void => setDialog(undefined);

  function open(opened: string): void {
    history.push({ text: opened });
    close();
  }

  function change(puzzle: Puzzle, run?: string): void {
    if (shown) history.push({ text: shown.genre.print(puzzle), drawn: { genre: shown.genre, puzzle } }, run);
  }

  return (
    <main>
      <div class="bar">
        {shown ? (
          <Heading genre={shown.genre} title={shown.puzzle.title} author={shown.puzzle.author} />
        ) : (
          <h1>Set a puzzle</h1>
        )}
        <div class="buttons">
          <button type="button" onClick={() => setDialog("new")}>
            New
          </button>
          <button type="button" onClick={() => setDialog("open")}>
            Open
          </button>
          <button type="button" disabled={!loaded} onClick={() => setDialog("share")}>
            Share
          </button>
          <button
            type="button"
            disabled={!loaded}
            onClick={() => loaded && onPractise(loaded.genre.print(loaded.puzzle))}
          >
            Test-solve
          </button>
        </div>
      </div>
      <section class="card stage" aria-label="Puzzle">
        <div class="buttons">
          <Toggle isOn={drawsFindings} onClick={() => setDrawsFindings(!drawsFindings)}>
            Draw findings
          </Toggle>
          <UndoButtons history={history} />
        </div>
        {!shown && error !== undefined && <p class="aside help">The grid appears once the text can be read.</p>}
        {shown && pictured && (
          // An edit on the grid would overwrite text that is still being typed.
          <div class="editor" inert={error !== undefined && !drawn}>
            <GridEditor key={shown.genre.id} loaded={shown} account={pictured} onChange={change} />
          </div>
        )}
      </section>
      <div class="side">
        <VerdictCard verdict={verdict} account={loaded && account} isUnreadable={error !== undefined} onMend={change} />
        <TextEditor
          text={text}
          error={error}
          notes={loaded?.notes}
          onType={(typed) => history.push({ text: typed }, "text")}
        />
        {shown && <Rules genre={shown.genre} />}
      </div>
      {dialog === "new" && (
        <Dialog title="New puzzle" onClose={close}>
          <StartForm genre={shown?.genre.id ?? genreIds[0]} onStart={open} />
        </Dialog>
      )}
      {dialog === "open" && <OpenDialog onOpen={open} onClose={close} />}
      {dialog === "share" && loaded && (
        <ShareDialog
          loaded={loaded}
          text={text}
          solution={result?.status === "unique" ? result.solution : undefined}
          onClose={close}
        />
      )}
    </main>
  );
}
