import type { RulesVariant, Shaded } from "@gp/genre/rules";
import type { Tapa } from "@gp/tapa/rules";
import { example } from "./example.js";
import { validate } from "./validate.js";

/** What the genre adds to Tapa, for the entry with a solver and the one without. */
export const division: RulesVariant<Tapa, Shaded> = {
  id: "tapa-shape-division",
  name: "Tapa (Shape Division)",
  aliases: ["shape division", "Tapa (Unknowns, Shape Division)"],
  rules: {
    congruent:
      "The unshaded cells, clues included, make the same shape as the shaded ones. It may be turned or mirrored.",
  },
  // Finding the motions that halve a board takes longer than the deadline may allow on a larger one.
  maxSide: 64,
  example,
  validate,
};
