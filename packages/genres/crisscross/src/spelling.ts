import type { Grid } from "@gp/grid";
import { type Choice, type Literal, type Model, tuned } from "@gp/solver";
import type { Slot } from "./slots.js";
import { wordsInSlot } from "./tuning.js";

/** For each word of a slot, the literal that says that the slot spells it. */
export const spellings = (model: Model, slot: Slot, letters: Grid<Choice<number>>): Literal[] =>
  tuned(
    model,
    () => slot.words.map((word) => model.and(slot.cells.map((cell, place) => letters[cell].is(word.letters[place])))),
    () => wordsInSlot(model, slot, letters),
  );

/** A slot spells one of its words, so each of its cells holds a letter that one of them brings. */
export function requireWord(
  model: Model,
  { cells, words }: Slot,
  spells: readonly Literal[],
  letters: Grid<Choice<number>>,
): void {
  model.requireAny(spells);
  cells.forEach((cell, place) => {
    const { values, literals } = letters[cell];
    const bringers = values.map((): Literal[] => []);
    words.forEach((word, index) => void bringers[values.indexOf(word.letters[place])].push(spells[index]));
    literals.forEach((literal, value) => void model.impliesAny(literal, bringers[value]));
  });
}
