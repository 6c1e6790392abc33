import { FALSE, type Literal, not } from "@gp/engine";
import { type Board, type Cell, type Grid, neighbours } from "@gp/grid";
import { requireConnectedGraph } from "../connection/connected.js";
import type { Model } from "../model.js";
import { FloodSpace } from "./group-bound.js";
import { boundBelow } from "./groups-at-least.js";
import type { GroupSizes } from "./island-reader.js";
import { cellsNear } from "./nearby.js";
import { WithinReach } from "./within-reach.js";

/** The search guesses that cells are no members, and leaves it to propagation whose the members are. */
const BEFORE_OWNERS = 0.5;
/** For a larger group, finding the cells that it cannot do without costs too much, and its cut cells serve instead. */
const LARGEST_MEASURED = 100;

/** Each member belongs to one numbered cell, and has a literal for each that could reach it. The numbered cells are members. */
export function requireOwners(model: Model, board: Board, members: Grid<Literal>, sizes: GroupSizes): void {
  const adjacent = neighbours(board);
  const owners: Literal[][] = members.map(() => []);
  const space = new FloodSpace(board);
  sizes.forEach((given, seed) => {
    if (given === null) return;
    const size = given === "?" ? members.length : given;
    const isFree = (cell: Cell): boolean =>
      sizes[cell] === null && adjacent[cell].every((next) => next === seed || sizes[next] === null);
    const cells = cellsNear(board, seed, size - 1, isFree);
    const owned = members.map(() => FALSE);
    model.spend(owned.length);
    for (const cell of cells) owned[cell] = cell === seed ? members[seed] : model.boolean();
    for (const cell of cells) {
      owners[cell].push(owned[cell]);
      model.implies(owned[cell], members[cell]);
      for (const next of adjacent[cell]) model.requireAny([not(owned[cell]), not(members[next]), owned[next]]);
      const beside = adjacent[cell].map((next) => owned[next]);
      if (cell !== seed) model.impliesAny(owned[cell], beside);
    }
    const owns = cells.map((cell) => owned[cell]);
    if (given !== "?") model.count(owns, size);
    if (size <= 2) return;
    const nodes = new Map(cells.map((cell, node) => [cell, node]));
    const links = cells.map((cell) => adjacent[cell].flatMap((next) => nodes.get(next) ?? []));
    model.propagator((search, guard) => new WithinReach(search, guard, { owns, size, adjacent: links }));
    if (given !== "?" && size <= LARGEST_MEASURED) boundBelow(model, { board, members: owned }, size, space);
    else requireConnectedGraph(model, { present: owns, neighbours: links });
  });
  owners.forEach((each, cell) => {
    model.impliesAny(members[cell], each);
    model.count(each, { max: 1 });
    model.tryFirst(not(members[cell]), BEFORE_OWNERS);
  });
  const total = sizes.reduce<number>((sum, size) => sum + (size === "?" ? 0 : (size ?? 0)), 0);
  if (!sizes.includes("?")) model.count(members, total);
}
