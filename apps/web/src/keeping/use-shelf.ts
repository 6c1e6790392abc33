import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { History } from "../ui/history.js";
import { pushed, redone, undone } from "./history.js";
import { type Entry, Shelf, type Store } from "./shelf.js";

function browserStore(): Store | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export const store = browserStore();
export const shelf = new Shelf(store);
addEventListener("storage", ({ key }) => key?.startsWith("gp.clock.") || shelf.announce());

/** A number that changes whenever the shelf does, in this tab or another. */
export function useShelf(): number {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => shelf.subscribe(() => setChanges((before) => before + 1)), []);
  return changes;
}

/** An entry as it stands, and the history of its text. */
export function useEntry(first: Entry): { entry: Entry; history: History<string> } {
  const changes = useShelf();
  const latest = useRef({ entry: first, run: undefined as string | undefined }).current;
  const entry = useMemo(() => shelf.get(first.id) ?? latest.entry, [first.id, changes, latest]);
  latest.entry = entry;
  function change(changes: (stored: Entry) => Partial<Entry>, run?: string): void {
    latest.run = run;
    shelf.change(entry, changes);
  }
  return {
    entry,
    history: {
      present: entry.text,
      undo: entry.past?.length ? () => change(undone) : undefined,
      redo: entry.future?.length ? () => change(redone) : undefined,
      push(next, run) {
        const joinsLast = run !== undefined && run === latest.run;
        if (next !== entry.text) change((stored) => pushed(stored, next, joinsLast), run);
      },
    },
  };
}
