import { genreIds } from "@gp/all";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Mode } from "../keeping/share-link.js";
import type { Loaded } from "../reading.js";
import { Heading } from "../ui/controls.js";
import { OpenDialog } from "../ui/open-dialog.js";
import { NewDialog } from "./new-dialog.js";

interface BarProps {
  readonly mode: Mode;
  readonly loaded: Loaded | undefined;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

/** A puzzle's name, and the ways to another. */
export function PuzzleBar({ mode, loaded, children }: BarProps): JSX.Element {
  const [dialog, setDialog] = useState<"new" | "open">();
  const close = (): void => setDialog(undefined);
  return (
    <div class="bar">
      {loaded ? (
        <Heading genre={loaded.genre} title={loaded.puzzle.title} author={loaded.puzzle.author} />
      ) : (
        <h1>A puzzle</h1>
      )}
      <div class="buttons">
        <button type="button" onClick={() => setDialog("new")}>
          New
        </button>
        <button type="button" onClick={() => setDialog("open")}>
          Open
        </button>
        {children}
      </div>
      {dialog === "new" && <NewDialog mode={mode} genre={loaded?.genre.id ?? genreIds[0]} onClose={close} />}
      {dialog === "open" && <OpenDialog mode={mode} onClose={close} />}
    </div>
  );
}
