import { loadGenre } from "@gp/all";
import { type Genre, MAX_SIDE } from "@gp/genre";
import type { Size } from "@gp/grid";
import type { JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { messageOf } from "../reading.js";
import { GenreSelect } from "./controls.js";
import { Notify } from "./notices.js";

export interface Choice {
  readonly genre: Genre;
  readonly size: Size;
}

const FALLBACK_SIZE = { rows: 10, columns: 10 };

/** Fields for a genre and a size, which starts as the genre's usual one. There is no choice while a genre loads. */
export function useGenreChoice(firstId: string): { choice?: Choice; fields: JSX.Element } {
  const notify = useContext(Notify);
  const [id, setId] = useState(firstId);
  const [loaded, setLoaded] = useState<Choice>();
  useEffect(() => {
    let isWanted = true;
    loadGenre(id).then(
      (genre) => isWanted && setLoaded({ genre, size: genre.generator?.size ?? FALLBACK_SIZE }),
      (error) => notify(messageOf(error)),
    );
    return () => {
      isWanted = false;
    };
  }, [id, notify]);
  const choice = loaded?.genre.id === id ? loaded : undefined;

  const side = (label: string, dimension: keyof Size): JSX.Element => (
    <label>
      {label}
      <input
        type="number"
        required
        min={1}
        max={choice?.genre.definition.maxSide ?? MAX_SIDE}
        disabled={!choice}
        value={choice?.size[dimension] || ""}
        onInput={({ currentTarget }) =>
          choice && setLoaded({ ...choice, size: { ...choice.size, [dimension]: currentTarget.valueAsNumber } })
        }
      />
    </label>
  );
  const fields = (
    <>
      <GenreSelect label="Genre" value={id} onChange={setId} />
      <div class="pair">
        {side("Rows", "rows")}
        {side("Columns", "columns")}
      </div>
    </>
  );
  return { choice, fields };
}
