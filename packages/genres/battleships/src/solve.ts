import type { Variables } from "@gp/genre";
import {
  forbidCornerContact,
  type Model,
  Pieces,
  requireLineTotals,
  requireOnlyPieces,
  requirePlaced,
  type Shading,
  shading,
  shadingPicture,
} from "@gp/solver";
import { addBerths } from "./berths.js";
import { fleetOf } from "./fleet.js";
import { requireGivenPieces } from "./givens.js";
import type { Battleships } from "./parse.js";

export interface BattleshipsVariables extends Variables {
  readonly occupied: Shading;
  /** The places in which the ships of each size and shape may lie. */
  readonly ships: Pieces;
}

export function build(model: Model, puzzle: Battleships): BattleshipsVariables {
  const occupied = model.call("ship piece", shading(model, puzzle));
  const ships = new Pieces(model, puzzle, "ship", occupied);
  const fleet = fleetOf(puzzle);
  model.rule("given", () => requireGivenPieces(model, puzzle, occupied));
  model.rule("line-count", () => requireLineTotals(model, puzzle, occupied));
  // Only a bent ship holds two cells that meet at a corner.
  for (const kind of fleet) if (!kind.isStraight) addBerths(model, puzzle, ships, occupied, kind);
  model.rule("no-touching", () => forbidCornerContact(model, ships));
  for (const kind of fleet) {
    if (kind.isStraight) addBerths(model, puzzle, ships, occupied, kind);
    model.rule("fleet", () => requirePlaced(model, ships, kind));
  }
  model.rule("fleet", () => requireOnlyPieces(model, ships));
  return { occupied, ships, picture: shadingPicture(occupied) };
}
