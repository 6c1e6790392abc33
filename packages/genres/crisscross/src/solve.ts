import type { Variables } from "@gp/genre";
import { cellsWhere, type Grid } from "@gp/grid";
import { type Choice, FALSE, type Model } from "@gp/solver";
import type { Crisscross } from "./parse.js";
import { readWords, slotsFor, unevenLengths, type Word } from "./slots.js";
import { lettersFor, requireWord } from "./spelling.js";
import { givenWords, lengthWords, loneCellWords, type Places, placeWords, usedUpWords } from "./words.js";

export interface CrisscrossVariables extends Variables {
  /** `#` where there is no cell. */
  readonly characters: Grid<Choice<string>>;
}

export function build(model: Model, puzzle: Crisscross): CrisscrossVariables {
  const { alphabet, words } = readWords(puzzle);
  const slots = slotsFor(puzzle, words);
  const letters = lettersFor(model, puzzle, alphabet, slots);
  const { characters } = letters;
  const places = new Map(words.map((word): [Word, Places] => [word, []]));
  const impossible = (): void => model.require(FALSE);

  const givens = puzzle.grid.map((entry) => (entry === "#" ? null : entry));
  model.rule("given", () =>
    model.clues("grid", givens, (given, cell) =>
      model.instance(
        () => givenWords(puzzle, cell, given),
        () => model.require(characters[cell].is(given)),
      ),
    ),
  );
  model.rule("word", () => {
    const covered = new Set(slots.flatMap(({ cells }) => cells));
    for (const cell of cellsWhere(puzzle.grid, (entry, cell) => entry !== "#" && !covered.has(cell)))
      model.region([cell], () => model.instance(() => loneCellWords(puzzle, cell), impossible));
    // Search would take for ever to see that twenty words cannot fill nineteen slots.
    model.rule("word-count", () =>
      model.each(unevenLengths(slots, words), (length) => lengthWords(puzzle, slots, words, length), impossible),
    );
    for (const slot of slots) model.region(slot.cells, () => requireWord(model, puzzle, slot, letters, places));
  });
  model.rule("word-count", () => {
    for (const [word, own] of places) {
      const uses = own.map(({ literal }) => literal);
      model.instance(
        () => usedUpWords(puzzle, word, own),
        () => model.count(uses, { max: word.copies }),
      );
      model.instance(
        () => placeWords(puzzle, word, own),
        () => model.count(uses, { min: word.copies }),
      );
    }
  });
  return { characters, picture: { cells: characters } };
}
