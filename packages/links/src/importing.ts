import type { GenreRules, Sheet } from "@gp/genre/rules";

export interface LinkOptions {
  /** Finds a genre by its id or another of its names, and throws a `PuzzleError` if there is none. */
  loadGenre(name: string): Promise<GenreRules>;
  /** The genre of a link that names none. */
  readonly genre?: string | undefined;
  /** Fields that the link may lack, such as a fleet. */
  readonly supplied?: Readonly<Record<string, string>> | undefined;
  /** Where the user gives those two, for an error to point to. The command's flags, unless given. */
  readonly controls?: { readonly genre: string; field(name: string): string } | undefined;
}

/** What a link turned out to hold. */
export interface Imported {
  readonly genre: GenreRules;
  readonly sheet: Sheet;
  readonly notes: readonly string[];
}
