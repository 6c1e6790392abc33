import type { Genre } from "@gp/genre";
import type { ComponentChildren, JSX } from "preact";

interface GenreSelectProps {
  readonly label: string;
  readonly value: string;
  /** The name of the choice of no genre, if there is one. */
  readonly none?: string;
  onChange(id: string): void;
}

export const GenreSelect = ({ label, value, none, onChange }: GenreSelectProps): JSX.Element => (
  <label>
    {label}
    <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {none && <option value="">{none}</option>}
      {Object.entries(GENRE_NAMES).map(([id, name]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  </label>
);

interface ToggleProps {
  readonly isOn: boolean;
  readonly children: ComponentChildren;
  onClick(): void;
}

export const Toggle = ({ isOn, children, onClick }: ToggleProps): JSX.Element => (
  <button type="button" aria-pressed={isOn} onClick={onClick}>
    {children}
  </button>
);

export const Busy = ({ doing, onCancel }: { doing: string; onCancel(): void }): JSX.Element => (
  <div class="busy">
    <span>{doing}…</span>
    <button type="button" onClick={onCancel}>
      Cancel
    </button>
  </div>
);

export const Rules = ({ genre, isOpen }: { genre: Genre; isOpen?: boolean }): JSX.Element => (
  <details class="card" open={isOpen}>
    <summary>Rules</summary>
    <ul class="rules">
      {Object.values(genre.rules).map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ul>
  </details>
);

export function Heading({ genre, title, author }: { genre: Genre; title?: string; author?: string }): JSX.Element {
  return (
    <div class="heading">
      <h1>{title ?? genre.name}</h1>
      <p class="aside">{[title && genre.name, author && `by ${author}`].filter(Boolean).join(" ")}</p>
    </div>
  );
}
