import { type GenreRules, listed, PuzzleError, quote } from "@gp/genre/rules";
import type { LinkOptions } from "../importing.js";

/** Penpa+ has tags of its own for these genres. Any other is tagged with its id. */
const TAGS = new Map([
  ["balance-loop", "balanceloop"],
  ["spiral-galaxies", "spiralgalaxies"],
  ["yajilin-regions", "regional yajilin"],
]);

/** These say nothing of the rules. */
const NEUTRAL = ["noconflict", "non-alphanumeric", "alphabet", "wordpuzzle"];
/** To Penpa+ this is a kind of Sudoku. */
const FALSE_FRIEND = "battleship";
const MOST_TAGS = 20;

export const tagOf = ({ id }: GenreRules): string => TAGS.get(id) ?? id;

/** A variant has the very fields of its base. */
export const readAlike = (one: GenreRules, other: GenreRules): boolean =>
  one.definition.fields === other.definition.fields;

/** `undefined` where there is no such genre. */
export async function findGenre(name: string, { loadGenre }: LinkOptions): Promise<GenreRules | undefined> {
  try {
    return await loadGenre(name);
  } catch (error) {
    if (error instanceof PuzzleError) return undefined;
    throw error;
  }
}

/** The genre that the tags name. Where they name none, several, or the base of the caller's genre, it is the caller's. */
export async function chooseGenre(
  allTags: readonly string[],
  options: LinkOptions,
): Promise<{ genre: GenreRules; notes: string[] }> {
  const tags = [...new Set(allTags)].filter((tag) => !NEUTRAL.includes(tag)).slice(0, MOST_TAGS);
  const name = [...TAGS].find(([, tag]) => tag === tags[0])?.[0] ?? tags[0];
  const tagged = tags.length === 1 && name !== FALSE_FRIEND ? await findGenre(name, options) : undefined;
  const asked = options.genre === undefined ? undefined : await options.loadGenre(options.genre);
  const addsRules =
    asked && tagged && readAlike(asked, tagged) && Object.keys(tagged.rules).every((rule) => rule in asked.rules);
  if (tagged && (!addsRules || asked.id === tagged.id)) return { genre: tagged, notes: [] };
  const quoted = listed(tags.map(quote));
  if (asked)
    return {
      genre: asked,
      notes: tags.length > 0 ? [`the link is tagged ${quoted}, but is read as ${asked.name}`] : [],
    };
  throw new PuzzleError(
    tags.length > 0
      ? `the link is tagged ${quoted}, which is not one of our genres: if it is one all the same, name it (--genre)`
      : "the link has no genre tag: name its genre (--genre)",
  );
}
