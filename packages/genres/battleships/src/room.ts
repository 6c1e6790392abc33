import { boundsOf, type Size } from "@gp/grid";
import { type Ship, shapeOfShip } from "./ships.js";

const longestSide = (ship: Ship): number =>
  typeof ship === "number" ? ship : Math.max(...Object.values(boundsOf(shapeOfShip(ship))));

export function cornersOf(ship: Ship): number {
  if (typeof ship === "number") return 2 * (ship + 1);
  const corners = shapeOfShip(ship).flatMap(({ row, column }) =>
    [row, row + 1].flatMap((line) => [`${line} ${column}`, `${line} ${column + 1}`]),
  );
  return new Set(corners).size;
}

export const sumOver = (fleet: readonly Ship[], measure: (ship: Ship) => number): number =>
  fleet.reduce((sum: number, ship) => sum + measure(ship), 0);

/**
 * Why a fleet plainly cannot fit, which a search would take very long to show: no two ships share a corner of a cell, or
 * one of the 2×2 tiles that cover the grid.
 */
export function lackOfRoom({ rows, columns }: Size, fleet: readonly Ship[]): string | undefined {
  const tilesAlong = (length: number): number => Math.ceil(length / 2);
  const lack = (things: string, needed: number, there: number): string | undefined =>
    needed > there
      ? `no two ships share ${things}, and the fleet needs ${needed} where the grid has ${there}`
      : undefined;
  return (
    lack("a corner of a cell", sumOver(fleet, cornersOf), (rows + 1) * (columns + 1)) ??
    lack(
      "a 2×2 tile",
      sumOver(fleet, (ship) => tilesAlong(longestSide(ship))),
      tilesAlong(rows) * tilesAlong(columns),
    )
  );
}
