import { renderSvg } from "@gp/render";
import type { JSX } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import type { Entry } from "../keeping/shelf.js";
import { shelf, useEntry } from "../keeping/use-shelf.js";
import { Navigate } from "../navigation.js";
import { placedMessageOf } from "../reading.js";
import { PuzzleBar } from "../start/puzzle-bar.js";
import { Rules, Toggle } from "../ui/controls.js";
import { UndoButtons } from "../ui/history.js";
import { ShareDialog } from "../ui/share-dialog.js";
import { accountOf } from "./account.js";
import { BookletDialog } from "./booklet-dialog.js";
import { DetailsCard } from "./details-card.js";
import { FinishCard } from "./finish-card.js";
import { type Findings, GridEditor } from "./grid-editor.js";
import { TextEditor } from "./text-editor.js";
import { useDraft } from "./use-draft.js";
import { useVerdict } from "./use-verdict.js";
import { VerdictCard } from "./verdict-card.js";

const VIEWS = ["Findings", "Order", "Plain"] as const;

/** The texts of all that is being set, the oldest first. */
const drafts = (): string[] =>
  shelf
    .list()
    .filter(({ mode }) => mode === "set")
    .sort((one, other) => one.added - other.added)
    .map(({ text }) => text);

export function SetScreen({ start }: { start: Entry }): JSX.Element {
  const { open } = useContext(Navigate);
  const { history } = useEntry(start);
  const text = history.present;
  const { shown, loaded, error, fault, change } = useDraft(history);
  const verdict = useVerdict(loaded);
  const { result, grade, explanation } = verdict;
  const [dialog, setDialog] = useState<"share" | "booklets">();
  const [view, setView] = useState<(typeof VIEWS)[number]>("Findings");
  const close = (): void => setDialog(undefined);

  const account = useMemo(() => loaded && accountOf(loaded, { result, explanation }), [loaded, result, explanation]);
  const findings = useMemo((): Findings | undefined => {
    if (account && view !== "Plain")
      return view === "Order" ? { scene: account.scene, depths: grade?.settledAt } : account;
    return (
      shown && { scene: shown.genre.draw(shown.puzzle), overlays: [{ tone: "fault", points: fault?.points ?? [] }] }
    );
  }, [view, account, grade, shown, fault]);
  const isWhole = loaded?.solution !== undefined || loaded?.answer !== undefined;

  return (
    <main class="setting">
      <PuzzleBar mode="set" loaded={shown}>
        <button type="button" disabled={!loaded} onClick={() => setDialog("share")}>
          Share
        </button>
        <button
          type="button"
          disabled={!loaded}
          onClick={() => loaded && open("practise", loaded.genre.print(loaded.puzzle))}
        >
          Test-solve
        </button>
        <button type="button" onClick={() => setDialog("booklets")}>
          Booklets
        </button>
      </PuzzleBar>
      <section class="card stage" aria-label="Puzzle">
        <div class="buttons">
          <fieldset class="segments" aria-label="View">
            {VIEWS.map((each) => (
              <Toggle key={each} isOn={each === view} onClick={() => setView(each)}>
                {each}
              </Toggle>
            ))}
          </fieldset>
          <UndoButtons history={history} />
        </div>
        {!shown && error !== undefined && <p class="aside help">The grid appears once the text can be read.</p>}
        {shown && findings && (
          // An edit on the grid would overwrite text that is still being typed.
          <div class="editor" inert={error !== undefined}>
            <GridEditor key={shown.genre.id} loaded={shown} findings={findings} change={change} />
          </div>
        )}
        {view === "Order" && (
          <p class="aside help">
            {grade ? "The deeper the tint, the later a cell is solved." : "The order shows once it has one solution."}
          </p>
        )}
      </section>
      <div class="side">
        <VerdictCard
          verdict={verdict}
          account={account}
          obstacle={error === undefined ? fault?.message : placedMessageOf(error)}
          onMend={(puzzle) => change({ puzzle })}
        />
        {shown && error === undefined && <DetailsCard loaded={shown} change={change} />}
        {shown && error === undefined && <FinishCard loaded={shown} change={change} />}
        <TextEditor text={text} error={error} notes={loaded?.notes} onType={(typed) => history.push(typed, "text")} />
        {shown && <Rules genre={shown.genre} />}
      </div>
      {dialog === "booklets" && <BookletDialog texts={drafts()} onClose={close} />}
      {dialog === "share" && loaded && (
        <ShareDialog
          loaded={loaded}
          mode="set"
          text={text}
          reveals={isWhole ? "solution" : loaded.progress && "part"}
          svg={renderSvg(loaded.genre.draw(loaded.puzzle))}
          solution={result?.status === "unique" ? result.solution : undefined}
          onClose={close}
        />
      )}
    </main>
  );
}
