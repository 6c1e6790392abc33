import type { Model } from "@gp/solver";
import { packTightly } from "./packing.js";
import type { Battleships } from "./parse.js";
import { weighFleet } from "./patterns.js";
import type { BattleshipsVariables } from "./solve.js";

// These order the first guesses, too faintly to outweigh a conflict.
const THROUGH_A_KNOWN_PIECE = 0.2;
const PER_PIECE = 0.01;
/** The topmost place comes first, which packs a crowded fleet tightly. */
const PER_CELL_PASSED = -1e-7;

const CONFLICTS_BEFORE_PACKING = 100;

export function tune(model: Model, variables: BattleshipsVariables, puzzle: Battleships): void {
  const { occupied, ships } = variables;
  weighFleet(model, variables, puzzle);
  model.ifHard(CONFLICTS_BEFORE_PACKING, () => packTightly(model, variables, puzzle));
  for (const { places } of ships.kinds) {
    for (const { cells, used } of places) {
      if (model.rulesOut(used)) continue;
      let eagerness = 0;
      for (const cell of cells) if (model.knows(occupied[cell])) eagerness = THROUGH_A_KNOWN_PIECE;
      model.tryFirst(used, eagerness + PER_PIECE * cells.length + PER_CELL_PASSED * cells[cells.length >> 1]);
    }
  }
}
