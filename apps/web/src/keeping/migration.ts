import type { Shelf, Store } from "./shelf.js";

interface Slot {
  readonly text: string;
  readonly seconds: number;
  readonly key: string;
  readonly keyAccepted: boolean;
}

function parse(json: string): Slot | undefined {
  try {
    const { version, text, seconds = 0, key = "", keyAccepted } = JSON.parse(json);
    const isSound =
      version === 1 && typeof text === "string" && typeof key === "string" && Number.isSafeInteger(seconds);
    return isSound ? { text, seconds, key, keyAccepted: keyAccepted === true } : undefined;
  } catch {
    return undefined;
  }
}

/** Moves the one slot that each screen had in version 1 onto the shelf. It returns a message for each that cannot be read. */
export function migrate(store: Store, shelf: Shelf): string[] {
  return (["set", "practise"] as const).flatMap((mode) => {
    const name = `gp.${mode}`;
    const json = store.getItem(name);
    if (json === null) return [];
    const slot = parse(json);
    if (!slot) {
      store.setItem(`${name}.unreadable`, json);
      store.removeItem(name);
      return `Your saved work could not be read. A copy stays in this browser as "${name}.unreadable".`;
    }
    const { seconds, ...kept } = slot;
    // A tab of the old version may still be open, and fill the slot again.
    const earlier = shelf.list().find((entry) => entry.mode === mode && entry.origin === slot.text);
    const entry = earlier ?? shelf.add({ mode, origin: slot.text, ...kept });
    shelf.setSeconds(entry.id, seconds);
    if (shelf.put(entry)) store.removeItem(name);
    return [];
  });
}
