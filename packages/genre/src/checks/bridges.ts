import {
  type Bridges,
  bridgesOn,
  cellName,
  cellsWhere,
  differingCells,
  type Grid,
  layBridges,
  type Size,
  type Span,
} from "@gp/grid";
import type { Violation } from "../puzzle.js";

/** The faults against the rule `straight`: signs that are no part of a whole bridge, and bridges that cross. */
export function checkBridges(size: Size, spans: readonly Span[], bridges: Bridges): Violation[] {
  const stray = differingCells(
    bridges,
    layBridges(size, spans, (span) => bridgesOn(bridges, span)),
  );
  const crossings = spans.flatMap(({ over, isVertical }) =>
    isVertical ? over.filter((cell) => "┌╒╓╔".includes(bridges[cell])) : [],
  );
  const fault = (cell: number, message: string): Violation => ({ rule: "straight", message, cells: [cell] });
  return [
    ...stray.map((cell) =>
      fault(cell, `The bridge at ${cellName(size, cell)} does not run from one island to the next.`),
    ),
    ...crossings.map((cell) => fault(cell, `Two bridges cross at ${cellName(size, cell)}.`)),
  ];
}

/** The fault against the rule `connected`, if the bridges leave the islands in several groups. */
export function checkIslandsConnected(islands: Grid<unknown>, spans: readonly Span[], bridges: Bridges): Violation[] {
  const leaders = islands.map((_, cell) => cell);
  function leaderOf(island: number): number {
    let cell = island;
    while (leaders[cell] !== cell) {
      leaders[cell] = leaders[leaders[cell]];
      cell = leaders[cell];
    }
    return cell;
  }
  for (const span of spans) if (bridgesOn(bridges, span) > 0) leaders[leaderOf(span.to)] = leaderOf(span.from);
  const all = cellsWhere(islands, (island) => island !== null);
  const cells = all.filter((island) => leaderOf(island) !== leaderOf(all[0]));
  const groups = 1 + new Set(cells.map(leaderOf)).size;
  return groups > 1 ? [{ rule: "connected", message: `The islands fall into ${groups} separate groups.`, cells }] : [];
}
