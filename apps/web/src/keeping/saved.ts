import type { Mode } from "./share-link.js";

/** The work on one screen. */
export interface Saved {
  /** A `.gp` file, with the solver's marks as its `progress`. */
  readonly text: string;
  readonly seconds?: number;
  /** As typed so far. */
  readonly key?: string;
  /** The right key was entered, so the clock stands. */
  readonly keyAccepted?: boolean;
}

type Store = Pick<Storage, "getItem" | "setItem">;

/** Work of every version that was ever saved must stay readable. */
const VERSION = 1;

const nameOf = (mode: Mode): string => `gp.${mode}`;

export function save(store: Store, mode: Mode, saved: Saved): void {
  store.setItem(nameOf(mode), JSON.stringify({ version: VERSION, ...saved }));
}

function parse(json: string): Saved {
  const { version, text, seconds = 0, key = "", keyAccepted } = JSON.parse(json);
  if (version !== VERSION || typeof text !== "string" || typeof key !== "string" || !Number.isSafeInteger(seconds))
    throw new TypeError("not saved work");
  return { text, seconds, key, keyAccepted: keyAccepted === true };
}

/** Gives what `open` makes of the saved work, if there is any. Work that cannot be opened is copied aside, and throws. */
export async function restore<T>(store: Store, mode: Mode, open: (saved: Saved) => T): Promise<Awaited<T> | undefined> {
  const json = store.getItem(nameOf(mode));
  if (json === null) return undefined;
  try {
    return await open(parse(json));
  } catch {
    store.setItem(`${nameOf(mode)}.unreadable`, json);
    throw new Error(`Your saved work could not be read. A copy stays in this browser as "${nameOf(mode)}.unreadable".`);
  }
}
