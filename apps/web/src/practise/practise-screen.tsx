import { genreIds } from "@gp/all";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/dialog.js";
import { OpenDialog } from "../ui/open-dialog.js";
import { Welcome } from "../ui/welcome.js";
import { Attempt, type Start } from "./attempt.js";
import { GenerateForm } from "./generate-form.js";

interface PractiseProps {
  readonly start?: Start;
  onOpen(text: string): Promise<void>;
}

export function PractiseScreen({ start, onOpen }: PractiseProps): JSX.Element {
  const [dialog, setDialog] = useState<"new" | "open">();
  const close = (): void => setDialog(undefined);
  const form = <GenerateForm genre={start?.loaded.genre.id ?? genreIds[0]} onMade={onOpen} />;
  if (!start) {
    return (
      <Welcome
        title="Practise a puzzle"
        lead="Choose a genre, and get a new puzzle with exactly one solution."
        onOpen={onOpen}
      >
        {form}
      </Welcome>
    );
  }
  return (
    <>
      <Attempt start={start}>
        <button type="button" onClick={() => setDialog("new")}>
          New
        </button>
        <button type="button" onClick={() => setDialog("open")}>
          Open
        </button>
      </Attempt>
      {dialog === "new" && (
        <Dialog title="New puzzle" onClose={close}>
          {form}
        </Dialog>
      )}
      {dialog === "open" && <OpenDialog onOpen={onOpen} onClose={close} />}
    </>
  );
}
