import { type Cell, cellCount, cellsWhere, type Grid, makeGrid, type Size } from "./cells.js";
import { DIRECTIONS, isVertical, ray, step } from "./directions.js";
import { neighbours } from "./neighbourhoods.js";
import type { Random } from "./random.js";
import { type Bridges, bridgeSign, bridgesIn, bridgesOn, layBridges, spansBetween } from "./spans.js";

const TRIES_PER_CELL = 12;
const LENGTHS = [2, 2, 2, 2, 2, 3, 3, 3, 4, 5];
const SHARE_DOUBLE = 0.45;
/** Of the spans that are still free once the islands are connected. */
const SHARE_BRIDGED = 0.4;

/** Islands all over the grid, no two side by side, with bridges that connect them and do not cross. */
export function randomBridges(size: Size, random: Random): { islands: Grid<"?" | null>; bridges: Bridges } {
  const islands = makeGrid<"?" | null>(size, () => null);
  const signs = makeGrid(size, () => ".");
  const lay = (over: readonly Cell[], isDown: boolean): void => {
    const count = random.chance(SHARE_DOUBLE) ? 2 : 1;
    for (const cell of over) signs[cell] = isDown ? bridgeSign(0, count) : bridgeSign(count, 0);
  };
  const isFree = (cell: Cell): boolean => islands[cell] === null && signs[cell] === ".";
  const placed = [random.below(cellCount(size))];
  islands[placed[0]] = "?";
  for (let tries = TRIES_PER_CELL * cellCount(size); tries > 0; tries--) {
    const direction = random.pick(DIRECTIONS);
    const way = ray(size, random.pick(placed), direction).slice(0, random.pick(LENGTHS));
    const end = way[way.length - 1];
    if (way.length < 2 || !way.every(isFree) || neighbours(size)[end].some((cell) => islands[cell])) continue;
    lay(way.slice(0, -1), isVertical(direction));
    islands[end] = "?";
    placed.push(end);
  }
  for (const span of random.shuffled(spansBetween(size, islands)))
    if (span.over.every(isFree) && random.chance(SHARE_BRIDGED)) lay(span.over, span.isVertical);
  return { islands, bridges: signs };
}

/** Doubles a bridge that a `rival` solution differs on, or makes it single, and so changes the totals of its islands. */
export function recountBridge(
  size: Size,
  islands: Grid<unknown>,
  bridges: Bridges,
  rival: Bridges,
  random: Random,
): Bridges {
  const spans = spansBetween(size, islands);
  const changed = random.pick(spans.filter((span) => ![0, bridgesOn(rival, span)].includes(bridgesOn(bridges, span))));
  return layBridges(size, spans, (span) =>
    span === changed ? 3 - bridgesOn(bridges, span) : bridgesOn(bridges, span),
  );
}

/** The cells at which bridges end, where no two islands lie side by side. */
export const bridgeEnds = (size: Size, bridges: Bridges): Cell[] =>
  cellsWhere(
    bridges,
    (sign, cell) =>
      sign === "." && DIRECTIONS.some((way) => bridgesIn(bridges[step(size, cell, way) ?? cell], isVertical(way)) > 0),
  );
