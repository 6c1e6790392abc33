import type { Variables } from "@gp/genre";
import { cellsWhere, type Grid } from "@gp/grid";
import { Choice, choice, FALSE, type Literal, type Model, requireGivens, TRUE } from "@gp/solver";
import { lengthsAgree, narrow, readWords, type Slot, slotsFor, type Word } from "./candidates.js";
import { type Crisscross, givensOf } from "./parse.js";

export interface CrisscrossVariables extends Variables {
  /** `#` where there is no cell. */
  readonly characters: Grid<Choice<string>>;
}

const HOLE = new Choice(["#"], [TRUE]);
const NO_LETTER = new Choice<number>([], []);

export function build(model: Model, puzzle: Crisscross): CrisscrossVariables {
  const { alphabet, words } = readWords(puzzle);
  const givens = givensOf(puzzle);
  const slots = slotsFor(puzzle, words);
  model.rule("word", () => {
    const covered = new Set(slots.flatMap(({ cells }) => cells));
    for (const cell of cellsWhere(puzzle.grid, (entry, cell) => entry !== "#" && !covered.has(cell)))
      model.region([cell], () => model.require(FALSE));
    // Search would take for ever to see that twenty words cannot fill nineteen slots.
    if (!lengthsAgree(slots, words)) model.rule("word-count", () => model.require(FALSE));
  });

  const offered = model.foldsClues
    ? narrow(
        model,
        slots,
        givens.map((given) => (given === null ? null : alphabet.indexOf(given))),
      )
    : puzzle.grid.map((entry) => (entry === "#" ? [] : [...alphabet.keys()]));
  const letters = offered.map((values) => (values.length === 0 ? NO_LETTER : choice(model, values)));
  const characters = letters.map(({ values, literals }, cell) =>
    puzzle.grid[cell] === "#"
      ? HOLE
      : new Choice(
          values.map((letter) => alphabet[letter]),
          literals,
        ),
  );
  model.rule("given", () => requireGivens(model, givens, characters));

  const uses = new Map(words.map((word): [Word, Literal[]] => [word, []]));
  for (const slot of slots) {
    fillSlot(model, slot, letters).forEach((held, index) => void uses.get(slot.words[index])?.push(held));
  }
  model.rule("word-count", () => {
    for (const [{ copies }, literals] of uses) model.count(literals, copies);
  });
  return { characters, picture: { cells: characters } };
}

/** Has a slot spell one of its words, and returns for each the literal that says it is that one. */
function fillSlot(model: Model, { cells, words }: Slot, letters: Grid<Choice<number>>): readonly Literal[] {
  const held = model.booleans(words.length);
  model.rule("word", () =>
    model.region(cells, () => {
      model.requireAny(held);
      cells.forEach((cell, place) => {
        const { values, literals } = letters[cell];
        const bringers = values.map((): Literal[] => []);
        words.forEach((word, index) => {
          const value = values.indexOf(word.letters[place]);
          model.implies(held[index], literals[value]);
          bringers[value].push(held[index]);
        });
        literals.forEach((literal, value) => void model.impliesAny(literal, bringers[value]));
      });
    }),
  );
  return held;
}
