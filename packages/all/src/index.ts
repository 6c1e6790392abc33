import { type Genre, nearestName, type Place, PuzzleError, quote, statedGenre } from "@gp/genre";
import { CLASSIC_LOADERS } from "./classics.js";
import { LOADERS as OWN_LOADERS } from "./loaders.js";

const LOADERS = { ...OWN_LOADERS, ...CLASSIC_LOADERS };

/** The genres that have a package of their own: `@gp/masyu`. */
export const genreIds: readonly string[] = Object.keys(OWN_LOADERS);

/** Those in `@gp/classics`: `@gp/classics/nurikabe`. */
export const classicIds: readonly string[] = Object.keys(CLASSIC_LOADERS);

/** Those of `genreIds`, and then the classics. */
export const loadAllGenres = (): Promise<Genre[]> => Promise.all(Object.values(LOADERS).map((load) => load()));

export interface GenreLookup {
  /** The user's own genres. They come before the built-in ones. */
  readonly plugins?: readonly Genre[] | undefined;
  /** Where the name stands, for the error if it is unknown. */
  readonly place?: Place | undefined;
}

const loaded = new Map<string, Genre>();

/** The genre with this id, booklet title or other usual name. Throws a `PuzzleError` if there is none. */
export async function loadGenre(name: string, { plugins = [], place }: GenreLookup = {}): Promise<Genre> {
  const isNamed = (genre: Genre): boolean => genre.isNamed(name);
  if (Object.hasOwn(LOADERS, name) && !loaded.has(name)) loaded.set(name, await LOADERS[name]());
  const genre = plugins.find(isNamed) ?? loaded.get(name) ?? (await loadAllGenres()).find(isNamed);
  // A plugin that takes a built-in genre's id takes its other names too.
  if (genre) return plugins.find(({ id }) => id === genre.id) ?? genre;
  const nearest = nearestName(name, [...Object.keys(LOADERS), ...plugins.map(({ id }) => id)]);
  throw new PuzzleError(`unknown genre ${quote(name)}: the nearest is "${nearest.name}"`, place);
}

/** The genre that a puzzle's text names, or else the `fallback`. */
export async function genreOfText(
  text: string,
  { plugins, fallback }: { plugins?: readonly Genre[] | undefined; fallback?: string | undefined } = {},
): Promise<Genre> {
  const stated = statedGenre(text);
  const name = stated?.text ?? fallback;
  if (name !== undefined) return loadGenre(name, { plugins, place: stated });
  throw new PuzzleError('the genre is not named: expected a line such as "genre: masyu"');
}
export { ROUNDS, type RoundEntry } from "./rounds.js";
