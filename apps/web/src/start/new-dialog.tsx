import { emptied, printWorkpiece } from "@gp/genre";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Mode } from "../keeping/share-link.js";
import { Navigate } from "../navigation.js";
import { GenerateForm } from "../practise/generate-form.js";
import { Dialog } from "../ui/dialog.js";
import { useGenreChoice } from "../ui/genre-choice.js";

function StartForm({ genre: firstGenre, onMade }: { genre: string; onMade(text: string): void }): JSX.Element {
  const { choice, fields } = useGenreChoice(firstGenre);
  const example = choice?.genre.definition.example;

  function startEmpty(event: Event): void {
    event.preventDefault();
    if (!choice || !example) return;
    const { genre, size } = choice;
    onMade(printWorkpiece(genre, { puzzle: emptied(genre, genre.parse(example), size) }));
  }

  return (
    <form onSubmit={startEmpty}>
      {fields}
      <div class="buttons">
        <button type="submit" class="primary" disabled={!example}>
          Empty grid
        </button>
        <button type="button" disabled={!example} onClick={() => example && onMade(example)}>
          Start from the example
        </button>
      </div>
    </form>
  );
}

export function NewDialog({ mode, genre, onClose }: { mode: Mode; genre: string; onClose(): void }): JSX.Element {
  const { open } = useContext(Navigate);
  const Form = mode === "set" ? StartForm : GenerateForm;
  return (
    <Dialog title="New puzzle" onClose={onClose}>
      <Form genre={genre} onMade={(text) => open(mode, text).then(onClose)} />
    </Dialog>
  );
}
