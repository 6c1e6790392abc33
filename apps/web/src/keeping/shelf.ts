import { isPatchList, type TextHistory } from "./history.js";
import type { Mode } from "./share-link.js";

/** One puzzle, or one round that is being sat. Its `text` is a `.gp` file, or the round's heading. */
export interface Entry extends TextHistory {
  readonly id: string;
  readonly mode: Mode | "round";
  /** When it was put on the shelf, and when it last changed, on the clock of `Date.now()`. */
  readonly added: number;
  readonly touched: number;
  /** What it was opened from, so that the same link leads back to it. */
  readonly origin?: string;
  /** As typed so far. */
  readonly key?: string;
  /** The right key was entered, so the clock stands. */
  readonly keyAccepted?: boolean;
  /** Of a puzzle in a round: the round, and the time on its clock when the key was last changed. */
  readonly round?: string;
  readonly keySeconds?: number;
  /** Of a round: the ids of its puzzles, and the index of the one that is shown. */
  readonly puzzles?: readonly string[];
  readonly place?: number;
  readonly isHandedIn?: boolean;
}

export type Store = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/** Work of every version that was ever saved must stay readable. */
const VERSION = 2;
const ENTRY = "gp.shelf.";
/** A clock has an item of its own, so that its ticking never writes over marks that another tab has made. */
const CLOCK = "gp.clock.";

function parse(json: string): Entry | undefined {
  try {
    const { version, ...entry } = JSON.parse(json);
    const isSound =
      version === VERSION &&
      ["set", "practise", "round"].includes(entry.mode) &&
      [entry.id, entry.text, entry.key ?? ""].every((value) => typeof value === "string") &&
      [entry.past, entry.future].every(isPatchList);
    return isSound ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** All saved work. Every change starts from what is stored at that moment, so tabs do not undo each other's. */
export class Shelf {
  /** What the browser would not store. It lasts until the page is left. */
  private readonly unsaved = new Map<string, string>();
  private readonly listeners = new Set<() => void>();
  onRefusal = (): void => {};

  /** `store` is missing where the browser forbids it. */
  constructor(private readonly store: Store | undefined) {}

  private item(name: string): string | null {
    return this.unsaved.get(name) ?? this.store?.getItem(name) ?? null;
  }

  /** Whether it was stored. */
  private keep(name: string, value: string): boolean {
    try {
      if (!this.store) throw new Error("no storage");
      this.store.setItem(name, value);
      this.unsaved.delete(name);
      return true;
    } catch {
      this.unsaved.set(name, value);
      this.onRefusal();
      return false;
    }
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Call it too when another tab has changed the store. */
  announce(): void {
    for (const listener of this.listeners) listener();
  }

  get(id: string): Entry | undefined {
    return parse(this.item(ENTRY + id) ?? "");
  }

  private ids(): string[] {
    const stored = Array.from({ length: this.store?.length ?? 0 }, (_, index) => this.store?.key(index) ?? "");
    const names = [...new Set([...stored, ...this.unsaved.keys()])];
    return names.filter((name) => name.startsWith(ENTRY)).map((name) => name.slice(ENTRY.length));
  }

  /** The latest first, without the puzzles that belong to a round. */
  list(): Entry[] {
    const all = this.ids().flatMap((id) => this.get(id) ?? []);
    return all.filter(({ round }) => round === undefined).sort((one, other) => other.touched - one.touched);
  }

  /** How many items are damaged, or from a later version. They are left as they are. */
  get unreadable(): number {
    return this.ids().filter((id) => !this.get(id)).length;
  }

  /** Whether it was stored. */
  put(entry: Entry): boolean {
    const isStored = this.keep(ENTRY + entry.id, JSON.stringify({ version: VERSION, ...entry }));
    this.announce();
    return isStored;
  }

  add(start: Omit<Entry, "id" | "added" | "touched">): Entry {
    const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
    // Entries that are added at once keep their order.
    const added = Math.max(Date.now(), ...this.list().map(({ touched }) => touched + 1));
    const entry = { ...start, id, added, touched: added };
    this.put(entry);
    return entry;
  }

  /** `known` stands in for an entry that another tab has removed, so that work on it is kept after all. */
  change(known: Entry, changes: (entry: Entry) => Partial<Entry> = () => ({})): void {
    const entry = this.get(known.id) ?? known;
    this.put({ ...entry, ...changes(entry), touched: Math.max(Date.now(), entry.touched) });
  }

  remove({ id, puzzles = [] }: Entry): void {
    for (const name of [id, ...puzzles].flatMap((each) => [ENTRY + each, CLOCK + each])) {
      this.store?.removeItem(name);
      this.unsaved.delete(name);
    }
    this.announce();
  }

  seconds(id: string): number {
    return Number(this.item(CLOCK + id)) || 0;
  }

  /** A clock never goes back. */
  setSeconds(id: string, seconds: number): void {
    if (seconds > this.seconds(id)) this.keep(CLOCK + id, `${seconds}`);
  }
}
