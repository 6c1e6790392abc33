import { boundsOf, type Size } from "@gp/grid";
import { type Ship, shapeOfShip } from "./ships.js";

type Fleet = ReadonlyMap<Ship, number>;

function sumOver(fleet: Fleet, measure: (ship: Ship) => number): number {
  let sum = 0;
  for (const [ship, count] of fleet) sum += count * measure(ship);
  return sum;
}

export const piecesOf = (ship: Ship): number => (typeof ship === "number" ? ship : shapeOfShip(ship).length);

export const piecesIn = (fleet: Fleet): number => sumOver(fleet, piecesOf);

const longestSide = (ship: Ship): number =>
  typeof ship === "number" ? ship : Math.max(...Object.values(boundsOf(shapeOfShip(ship))));

function cornersOf(ship: Ship): number {
  if (typeof ship === "number") return 2 * (ship + 1);
  const corners = shapeOfShip(ship).flatMap(({ row, column }) =>
    [row, row + 1].flatMap((line) => [`${line} ${column}`, `${line} ${column + 1}`]),
  );
  return new Set(corners).size;
}

/**
 * False for a fleet that plainly cannot fit, which a search would take very long to show: no two ships share a
 * corner of a cell, or one of the 2×2 tiles that cover the grid.
 */
export function hasRoom({ rows, columns }: Size, fleet: Fleet): boolean {
  const tilesAlong = (length: number): number => Math.ceil(length / 2);
  return (
    [...fleet.keys()].every((ship) => longestSide(ship) <= Math.max(rows, columns)) &&
    sumOver(fleet, cornersOf) <= (rows + 1) * (columns + 1) &&
    sumOver(fleet, (ship) => tilesAlong(longestSide(ship))) <= tilesAlong(rows) * tilesAlong(columns)
  );
}
