import { congruenceClass, shapeFromText } from "@gp/grid";
import type { PieceKind } from "@gp/solver";
import type { Battleships } from "./parse.js";
import { type Ship, shapeOfShip } from "./ships.js";

/** The ships that may be turned, or mirrored, into one another. */
export interface ShipKind extends PieceKind {
  readonly ship: Ship;
  readonly isStraight: boolean;
}

export const piecesOf = (ship: Ship): number => (typeof ship === "number" ? ship : shapeOfShip(ship).length);

/** The largest ships come first: they have the fewest places, and one that is settled rules out many others. */
export function fleetOf({ fleet, mirror }: Battleships): ShipKind[] {
  const counts = new Map<Ship, number>();
  for (const each of fleet) {
    const ship = typeof each === "number" ? each : congruenceClass(shapeFromText(each), { mirror });
    counts.set(ship, (counts.get(ship) ?? 0) + 1);
  }
  const ships = [...counts.keys()];
  function nounOf(ship: Ship): string {
    if (typeof ship === "number") return `${ship}-ship`;
    const alike = ships.filter((other) => typeof other === "string" && piecesOf(other) === piecesOf(ship));
    return `${alike.length > 1 ? `${ordinal(alike.indexOf(ship) + 1)} ` : ""}bent ${piecesOf(ship)}-ship`;
  }
  return [...counts]
    .sort(([one], [other]) => piecesOf(other) - piecesOf(one))
    .map(([ship, count]) => ({
      ship,
      count,
      isStraight: typeof ship === "number",
      noun: () => nounOf(ship),
      places: [],
    }));
}

const ordinal = (rank: number): string => ["first", "second", "third"][rank - 1] ?? `${rank}th`;
