import type { Mode } from "./keeping/share-link.js";
import type { Entry } from "./keeping/shelf.js";

/** What the app shows: the first screen, the shelf, or one entry. */
export type Place =
  | { readonly page: "start"; readonly mode: Mode }
  | { readonly page: "shelf" }
  | { readonly page: "entry"; readonly entry: Entry };

export const SHELF = "#shelf";

export const addressOf = ({ mode, id }: Entry): string => `#${mode}=${id}`;

export const startAddress = (mode: Mode): string => `#start-${mode}`;

export const idIn = (fragment: string): string | undefined => /^#(?:set|practise|round)=(\w+)$/.exec(fragment)?.[1];
