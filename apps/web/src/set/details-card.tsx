import { listsOf, type Puzzle, resized } from "@gp/genre";
import { SIDES, type Side } from "@gp/grid";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Loaded, messageOf } from "../reading.js";
import type { Change } from "./tools/tool.js";

const TEXTS = { title: "Title", author: "Author", points: "Points", note: "Note for solvers" } as const;

interface FieldProps {
  readonly label: string;
  readonly text: string;
  /** It may throw, to refuse the text. */
  onType(text: string): void;
}

/** While it has the focus, it shows what was typed, and not how that is written down. */
function Field({ label, text, onType }: FieldProps): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; fault?: string }>();
  function take(value: string): void {
    try {
      onType(value);
      setTyped({ text: value });
    } catch (error) {
      setTyped({ text: value, fault: messageOf(error) });
    }
  }
  return (
    <label>
      {label}
      <input
        autocomplete="off"
        aria-invalid={typed?.fault !== undefined}
        value={typed?.text ?? text}
        onInput={({ currentTarget }) => take(currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
      {typed?.fault && <span class="aside fault">{typed.fault}</span>}
    </label>
  );
}

/** All of a puzzle that has no place on its grid. */
export function DetailsCard({ loaded, change }: { loaded: Loaded; change: Change }): JSX.Element {
  const { genre, puzzle } = loaded;
  const lineAt = (side: Side): string => (side === "top" || side === "bottom" ? "row" : "column");
  function resize(side: Side, by: 1 | -1): void {
    const changed = resized(genre, loaded, side, by);
    if (changed) change({ ...changed, solution: undefined, answer: undefined });
  }
  const retext = (name: keyof typeof TEXTS, text: string): Puzzle => ({ ...puzzle, [name]: text.trim() || undefined });
  return (
    <section class="card" aria-label="Details">
      <fieldset class="sizing">
        <legend>
          Size: {puzzle.rows} × {puzzle.columns}
        </legend>
        {SIDES.map((side) => (
          <div key={side} class="buttons">
            <button type="button" aria-label={`Remove the ${side} ${lineAt(side)}`} onClick={() => resize(side, -1)}>
              −
            </button>
            <span>{side}</span>
            <button type="button" aria-label={`Add a ${lineAt(side)} at the ${side}`} onClick={() => resize(side, 1)}>
              +
            </button>
          </div>
        ))}
      </fieldset>
      {listsOf(genre, puzzle).map(({ name, text, retyped }) => (
        <Field
          key={name}
          label={name.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase())}
          text={text}
          onType={(typed) => change({ puzzle: retyped(typed) }, name)}
        />
      ))}
      <div class="fields">
        {(Object.keys(TEXTS) as (keyof typeof TEXTS)[]).map((name) => (
          <Field
            key={name}
            label={TEXTS[name]}
            text={puzzle[name] ?? ""}
            onType={(typed) => change({ puzzle: retext(name, typed) }, name)}
          />
        ))}
      </div>
    </section>
  );
}
