import type { Variables } from "@gp/genre";
import { cellsWhere, type Grid } from "@gp/grid";
import { Choice, choice, FALSE, type Literal, type Model, requireGivens, TRUE, tuned } from "@gp/solver";
import type { Crisscross } from "./parse.js";
import { readWords, type Slot, slotsFor, unevenLengths } from "./slots.js";
import { requireWord, spellings } from "./spelling.js";
import { narrow } from "./tuning.js";
import { lengthWords, loneCellWords, placeWords, slotWords, spellingWords, usedUpWords } from "./words.js";

export interface CrisscrossVariables extends Variables {
  /** `#` where there is no cell. */
  readonly characters: Grid<Choice<string>>;
}

const HOLE = new Choice(["#"], [TRUE]);
const NO_LETTER = new Choice<number>([], []);

export function build(model: Model, puzzle: Crisscross): CrisscrossVariables {
  const { alphabet, words } = readWords(puzzle);
  const slots = slotsFor(puzzle, words);
  const givens = puzzle.grid.map((entry) => (entry === "#" ? null : entry));
  const letters = tuned(
    model,
    () => puzzle.grid.map((entry) => (entry === "#" ? [] : [...alphabet.keys()])),
    () =>
      narrow(
        model,
        slots,
        givens.map((given) => (given === null ? null : alphabet.indexOf(given))),
      ),
  ).map((values) => (values.length === 0 ? NO_LETTER : choice(model, values)));
  const characters = letters.map(({ values, literals }, cell) =>
    puzzle.grid[cell] === "#"
      ? HOLE
      : new Choice(
          values.map((letter) => alphabet[letter]),
          literals,
        ),
  );
  model.rule("given", () => requireGivens(model, givens, characters));

  const uses = new Map(words.map((word) => [word, { slots: [] as Slot[], literals: [] as Literal[] }]));
  model.rule("word", () => {
    const covered = new Set(slots.flatMap(({ cells }) => cells));
    for (const cell of cellsWhere(puzzle.grid, (entry, cell) => entry !== "#" && !covered.has(cell)))
      model.region([cell], () =>
        model.instance(
          () => loneCellWords(puzzle, cell),
          () => model.require(FALSE),
        ),
      );
    for (const slot of slots) {
      const spells = spellings(model, slot, letters);
      model.notions(spells, (index) => spellingWords(puzzle, slot, slot.words[index]));
      slot.words.forEach((word, index) => {
        uses.get(word)?.slots.push(slot);
        uses.get(word)?.literals.push(spells[index]);
      });
      model.region(slot.cells, () =>
        model.instance(
          () => slotWords(puzzle, characters, slot, spells),
          () => requireWord(model, slot, spells, letters),
        ),
      );
    }
  });
  model.rule("word-count", () => {
    // Search would take for ever to see that twenty words cannot fill nineteen slots.
    model.rule("word", () =>
      model.each(
        unevenLengths(slots, words),
        (length) => lengthWords(puzzle, slots, words, length),
        () => model.require(FALSE),
      ),
    );
    for (const [word, places] of uses) {
      model.instance(
        () => usedUpWords(puzzle, word, places),
        () => model.count(places.literals, { max: word.copies }),
      );
      model.instance(
        () => placeWords(puzzle, word, places),
        () => model.count(places.literals, { min: word.copies }),
      );
    }
  });
  return { characters, picture: { cells: characters } };
}
