import { createContext } from "preact";
import type { Mode } from "./keeping/share-link.js";
import type { Entry } from "./keeping/shelf.js";

export interface Navigation {
  show(entry: Entry): void;
  /** Puts a puzzle on the shelf, unless it is there, and shows it. Throws if it cannot be solved as it is written. */
  open(mode: Mode, text: string): Promise<void>;
}

export const Navigate = createContext<Navigation>({ show() {}, async open() {} });
