import { type Literal, not } from "@gp/engine";
import { type Board, type Cell, type Edge, edgeBetween, edgesAround, neighbours } from "@gp/grid";
import type { Position } from "../instance.js";
import { Growth } from "./growth.js";
import type { Numbering } from "./numbering.js";

/** The numbered cells that hang together with one. */
export interface Fragment {
  readonly growth: Growth;
  readonly group: readonly Cell[];
}

/** Reads regions that are numbered with their areas off a position. */
export class AreaReader {
  /** For each named area. */
  readonly growths: readonly Growth[];
  /** For any other, at the least that it can be. */
  private readonly unnamed: Growth;
  private readonly byArea: readonly Growth[];

  constructor(
    readonly board: Board,
    { named, small, layers, unnamed }: Numbering,
    readonly joins: readonly Literal[],
  ) {
    this.growths = named.map((area, index) => new Growth({ board, members: layers[index], joins }, area));
    this.unnamed = new Growth({ board, members: unnamed, joins }, small + 1);
    this.byArea = this.growths.toSpliced(small, 0, this.unnamed);
  }

  /** That of the cell's number, if it has one. */
  growthAt(position: Position, cell: Cell): Growth | undefined {
    for (const growth of this.growths) if (position.knows(growth.members[cell])) return growth;
    return undefined;
  }

  fragmentAt(position: Position, cell: Cell): Fragment | undefined {
    const growth = this.growthAt(position, cell);
    return growth && { growth, group: growth.groupAt(position, cell) };
  }

  /** The exits that a fragment cannot take without growing too large. */
  overflowsOf(position: Position, { growth, group }: Fragment): Cell[] {
    const exits = growth.exitsOf(position, group);
    return exits.filter((exit) => growth.groupAt(position, exit).length > growth.area);
  }

  /** The neighbours of a cell that no border parts from it. */
  openSides(position: Position, cell: Cell): Cell[] {
    const edges = edgesAround(this.board)[cell];
    return neighbours(this.board)[cell].filter((_, place) => !position.knows(not(this.joins[edges[place]])));
  }

  /** The blank cells that hang together with one. */
  pocketAt(position: Position, cell: Cell): Cell[] {
    const pocket = new Set([cell]);
    for (const each of pocket)
      for (const next of this.openSides(position, each)) if (!this.growthAt(position, next)) pocket.add(next);
    return [...pocket];
  }

  /** A neighbour that has no open side but this cell. If one of them were a 1, both would be. */
  deadEndAt(position: Position, cell: Cell): Cell | undefined {
    const { board, joins } = this;
    const adjacent = neighbours(board);
    const around = edgesAround(board);
    return adjacent[cell].find((next) =>
      adjacent[next].every((beyond, place) => beyond === cell || position.knows(not(joins[around[next][place]]))),
    );
  }

  private fits(position: Position, cell: Cell, growth: Growth): boolean {
    if (!growth.canTake(position, cell)) return false;
    if (growth === this.unnamed) return growth.find(position, [cell], "room") !== undefined;
    if (growth.area === 1) return this.deadEndAt(position, cell) === undefined;
    return growth.find(position, growth.groupAt(position, cell), "shape") !== undefined;
  }

  /** The least two of the numbers that a blank cell has the room for. */
  candidatesAt(position: Position, cell: Cell): Growth[] {
    const candidates: Growth[] = [];
    for (const growth of this.byArea) if (this.fits(position, cell, growth) && candidates.push(growth) === 2) break;
    return candidates;
  }

  /** The edges that the region of a blank cell must cross, having just one way out, to get `least` cells. */
  corridorFrom(position: Position, cell: Cell, least: number): Edge[] {
    const { board, joins } = this;
    const region = [cell];
    const crossed: Edge[] = [];
    while (region.length < least) {
      const ways = region.flatMap((from) =>
        this.openSides(position, from).flatMap((to) =>
          region.includes(to) ? [] : { to, edge: edgeBetween(board, from, to) },
        ),
      );
      const way = ways.find(({ edge }) => position.knows(joins[edge])) ?? ways[0];
      if (!way || (!position.knows(joins[way.edge]) && ways.some(({ to }) => to !== way.to))) break;
      region.push(way.to);
      crossed.push(way.edge);
    }
    return crossed;
  }
}
