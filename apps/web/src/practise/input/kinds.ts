import type { Mark, Puzzle, SolutionKind } from "@gp/genre";
import { borders } from "./borders.js";
import { bridges } from "./bridges.js";
import type { InputKind } from "./kind.js";
import { loop } from "./loop.js";
import { painting } from "./painting.js";
import { placements } from "./placements.js";
import { sides } from "./sides.js";
import { writing } from "./writing.js";

const MOST_PENS = 3;

export function inputKindOf({ input, gesture }: SolutionKind<Puzzle, unknown>, palette: readonly Mark[]): InputKind {
  if (gesture) return { sides, bridges }[gesture];
  const areSigns = palette.length <= MOST_PENS && palette.every((mark) => typeof mark === "string");
  return { shading: painting, symbols: areSigns ? painting : writing, loop, borders, placements }[input];
}
