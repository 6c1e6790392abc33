import { variant } from "@gp/genre";
import { masyu } from "@gp/masyu";
import { not } from "@gp/solver";

const CIRCLES = ["white-circle", "black-circle"];

export const liarMasyu = variant(masyu, {
  id: "liar-masyu",
  name: "Liar Masyu",
  optional: CIRCLES,
  rules: { "one-liar": "Exactly one circle breaks its rule." },
  *validate(puzzle, loop) {
    const liars = masyu.validate(puzzle, loop).filter(({ rule }) => CIRCLES.includes(rule));
    const cells = liars.flatMap((liar) => liar.cells);
    if (liars.length !== 1) yield { rule: "one-liar", message: `${liars.length} circles lie.`, cells };
  },
  constrain(model, _, puzzle) {
    const lies = masyu.clues(puzzle).map(({ field, index }) => not(model.clueHolds(field, index)));
    model.count(lies, 1);
  },
});
