import { layoutFault, printWorkpiece, readWorkpiece, type Workpiece } from "@gp/genre";
import type { Point } from "@gp/grid";
import { useMemo, useRef } from "preact/hooks";
import type { Loaded } from "../reading.js";
import type { History } from "../ui/history.js";
import { useGenre } from "../use-genre.js";

export interface Draft {
  /** What the grid shows: the text, or while that cannot be read, the last one that could. */
  readonly shown?: Loaded | undefined;
  /** Why the text cannot be read. */
  readonly error?: unknown;
  /** Why its layout is no puzzle yet. */
  readonly fault?: { readonly message: string; readonly points: readonly Point[] } | undefined;
  /** The text, if it is a puzzle. */
  readonly loaded?: Loaded | undefined;
  /** Changes that follow one another under the same `run` are undone as one. */
  change(changes: Partial<Workpiece>, run?: string): void;
}

/** The puzzle that is being set. Its text is the one place where it is kept. */
export function useDraft({ present: text, push }: History<string>): Draft {
  const { genre, error: unknownGenre } = useGenre(text);
  const last = useRef<Loaded | undefined>(undefined);
  const { read, error, fault } = useMemo(() => {
    try {
      const read = genre && { genre, ...readWorkpiece(genre, text) };
      return { read, error: unknownGenre, fault: read && layoutFault(read.genre, read.puzzle) };
    } catch (error) {
      return { error };
    }
  }, [genre, unknownGenre, text]);
  last.current = read ?? last.current;
  const shown = last.current;
  return {
    shown,
    error,
    fault,
    loaded: fault ? undefined : read,
    change(changes, run) {
      if (shown) push(printWorkpiece(shown.genre, { ...shown, ...changes }), run);
    },
  };
}
