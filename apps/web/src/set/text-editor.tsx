import { type Place, PuzzleError } from "@gp/genre";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { placedMessageOf } from "../reading.js";

interface TextProps {
  readonly text: string;
  readonly error?: unknown;
  readonly notes?: readonly string[];
  onType(text: string): void;
}

const [FEWEST_ROWS, MOST_ROWS] = [8, 24];

export function TextEditor({ text, error, notes = [], onType }: TextProps): JSX.Element {
  const area = useRef<HTMLTextAreaElement>(null);
  const lines = text.split(/\r\n?|\n/);

  function goTo({ line, column }: Place): void {
    const offset = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
    area.current?.focus();
    area.current?.setSelectionRange(offset, offset + 1);
  }

  return (
    <section class="card">
      <label>
        Puzzle text
        <textarea
          ref={area}
          wrap="off"
          rows={Math.min(Math.max(lines.length + 1, FEWEST_ROWS), MOST_ROWS)}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={error !== undefined}
          value={text}
          onInput={({ currentTarget }) => onType(currentTarget.value)}
        />
      </label>
      <p class="fault" role="alert">
        {error !== undefined && placedMessageOf(error)}
      </p>
      {error instanceof PuzzleError && (
        <button type="button" onClick={() => goTo(error)}>
          Show me
        </button>
      )}
      {notes.map((note) => (
        <p key={note} class="aside">
          {note}
        </p>
      ))}
    </section>
  );
}
