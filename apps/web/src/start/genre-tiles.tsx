import type { JSX } from "preact";

// The gallery's pictures, which a test keeps current. With them, no genre has to be loaded to be shown.
const PICTURES = import.meta.glob<string>("../../../../docs/images/*-solution.svg", {
  eager: true,
  query: "?url",
  import: "default",
});

export function GenreTiles({ onChoose }: { onChoose(id: string): void }): JSX.Element {
  const byName = Object.entries(GENRE_NAMES).sort(([, one], [, other]) => one.localeCompare(other));
  return (
    <ul class="tiles" aria-label="Genres">
      {byName.map(([id, name]) => (
        <li key={id}>
          <button type="button" class="tile" onClick={() => onChoose(id)}>
            <img src={PICTURES[`../../../../docs/images/${id}-solution.svg`]} alt="" loading="lazy" />
            {name}
          </button>
        </li>
      ))}
    </ul>
  );
}
