import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { startAddress } from "../address.js";
import type { Mode } from "../keeping/share-link.js";
import { RoundDialog } from "../round/round-dialog.js";
import { OpenDialog } from "../ui/open-dialog.js";
import { GenreTiles } from "./genre-tiles.js";
import { NewDialog } from "./new-dialog.js";

const MODES: Readonly<Record<Mode, readonly [string, string]>> = {
  practise: ["Practise", "Solve a new puzzle, with hints that teach you how."],
  set: ["Set", "Make your own, and see at each change whether it has just one solution."],
};

export function StartScreen({ mode }: { mode: Mode }): JSX.Element {
  const [dialog, setDialog] = useState<"open" | "round" | { genre: string }>();
  const close = (): void => setDialog(undefined);
  return (
    <main class="wide">
      <div class="modes">
        {(["practise", "set"] as const).map((each) => (
          <a key={each} class="card" href={startAddress(each)} aria-current={each === mode ? "true" : undefined}>
            <b>{MODES[each][0]}</b> <span class="aside">{MODES[each][1]}</span>
          </a>
        ))}
      </div>
      <div class="bar">
        <h1>Choose a genre to {MODES[mode][0].toLowerCase()}</h1>
        <div class="buttons">
          <button type="button" onClick={() => setDialog("open")}>
            Open
          </button>
          {mode === "practise" && (
            <button type="button" onClick={() => setDialog("round")}>
              Sit a round
            </button>
          )}
        </div>
      </div>
      <GenreTiles onChoose={(genre) => setDialog({ genre })} />
      {dialog === "open" && <OpenDialog mode={mode} onClose={close} />}
      {dialog === "round" && <RoundDialog onClose={close} />}
      {typeof dialog === "object" && <NewDialog mode={mode} genre={dialog.genre} onClose={close} />}
    </main>
  );
}
