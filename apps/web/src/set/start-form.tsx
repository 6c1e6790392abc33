import { emptied } from "@gp/genre";
import type { JSX } from "preact";
import { useGenreChoice } from "../ui/genre-choice.js";

export function StartForm({ genre: firstGenre, onStart }: { genre: string; onStart(text: string): void }): JSX.Element {
  const { choice, fields } = useGenreChoice(firstGenre);
  const example = choice?.genre.definition.example;

  function startEmpty(event: Event): void {
    event.preventDefault();
    if (choice && example) onStart(choice.genre.print(emptied(choice.genre, choice.genre.parse(example), choice.size)));
  }

  return (
    <form onSubmit={startEmpty}>
      {fields}
      <div class="buttons">
        <button type="submit" class="primary" disabled={!example}>
          Empty grid
        </button>
        <button type="button" disabled={!example} onClick={() => example && onStart(example)}>
          Start from the example
        </button>
      </div>
    </form>
  );
}
