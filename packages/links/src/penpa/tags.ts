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
const MOST_WORDS_IN_NAME = 6;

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

/** The genre whose name a title starts with. Of two, such as a variant and its base, the longer name wins. */
async function genreInTitle(title: string, options: LinkOptions): Promise<GenreRules | undefined> {
  const ends = [...title.matchAll(/\p{L}+\)?/gu)]
    .slice(0, MOST_WORDS_IN_NAME)
    .map(({ index, 0: word }) => index + word.length);
  for (const end of ends.reverse()) {
    const genre = await findGenre(title.slice(0, end), options);
    if (genre) return genre;
  }
  return undefined;
}

/**
 * The genre that the tags name. Where they name none, several, or the base of the caller's genre, it is the caller's.
 * With no tag and no word from the caller, the title may name it.
 */
export async function chooseGenre(
  { tags: allTags, title }: { readonly tags: readonly string[]; readonly title: string },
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
  const titled = tags.length === 0 ? await genreInTitle(title, options) : undefined;
  if (titled)
    return { genre: titled, notes: [`the link has no genre tag, so by its title it is read as ${titled.name}`] };
  const control = options.controls?.genre ?? "--genre";
  throw new PuzzleError(
    tags.length > 0
      ? `the link is tagged ${quoted}, which is not one of our genres: if it is one all the same, name it (${control})`
      : `the link has no genre tag: name its genre (${control})`,
  );
}
