import type { Grid } from "@gp/grid";
import { Choice, choice, type Literal, type Model, TRUE, tuned } from "@gp/solver";
import type { Crisscross } from "./parse.js";
import type { Slot, Word } from "./slots.js";
import { narrow } from "./tuning.js";
import { type Places, slotWords, spellingWords } from "./words.js";

/** What each cell holds, as a place in the alphabet and as a character. Both have the same literals. */
export interface Letters {
  readonly letters: Grid<Choice<number>>;
  readonly characters: Grid<Choice<string>>;
}

const HOLE = new Choice(["#"], [TRUE]);
const NO_LETTER = new Choice<number>([], []);

export function lettersFor(
  model: Model,
  { grid }: Crisscross,
  alphabet: readonly string[],
  slots: readonly Slot[],
): Letters {
  const letters = tuned(
    model,
    () => grid.map((entry) => (entry === "#" ? [] : [...alphabet.keys()])),
    () =>
      narrow(
        model,
        slots,
        grid.map((entry) => (entry === null || entry === "#" ? null : alphabet.indexOf(entry))),
      ),
  ).map((values) => (values.length === 0 ? NO_LETTER : choice(model, values)));
  const characters = letters.map(({ values, literals }, cell) =>
    grid[cell] === "#"
      ? HOLE
      : new Choice(
          values.map((letter) => alphabet[letter]),
          literals,
        ),
  );
  return { letters, characters };
}

/** Has a slot spell one of its words, and notes among each word's `places` the literal that says it is that one. */
export function requireWord(
  model: Model,
  puzzle: Crisscross,
  slot: Slot,
  { letters, characters }: Letters,
  places: ReadonlyMap<Word, Places>,
): void {
  const { cells, words } = slot;
  const spells = tuned(
    model,
    () => words.map((word) => model.and(cells.map((cell, place) => letters[cell].is(word.letters[place])))),
    () => (words.length === 1 ? [TRUE] : model.booleans(words.length)),
  );
  model.notions(spells, (index) => spellingWords(puzzle, slot, words[index]));
  words.forEach((word, index) => void places.get(word)?.push({ slot, literal: spells[index] }));
  model.instance(
    () => slotWords(puzzle, characters, slot, spells),
    () => {
      model.requireAny(spells);
      cells.forEach((cell, place) => {
        const { values, literals } = letters[cell];
        const bringers = values.map((): Literal[] => []);
        words.forEach((word, index) => {
          const value = values.indexOf(word.letters[place]);
          model.implies(spells[index], literals[value]);
          bringers[value].push(spells[index]);
        });
        literals.forEach((literal, value) => void model.impliesAny(literal, bringers[value]));
      });
    },
  );
}
