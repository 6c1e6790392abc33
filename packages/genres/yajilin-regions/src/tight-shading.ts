import type { DraftContext } from "@gp/genre";
import {
  type Appeal,
  type Cell,
  cellCount,
  cells,
  differingCells,
  hasRung,
  type Loop,
  loopEdges,
  makeGrid,
  neighbours,
  type Size,
} from "@gp/grid";
import { not } from "@gp/solver";
import { SHADED, type YajilinRegions } from "./parse.js";
import type { YajilinRegionsVariables } from "./solve.js";

type YajilinDraftContext = DraftContext<YajilinRegions, Loop, YajilinRegionsVariables>;

/** A rung invites a second solution. Cells mostly leave the loop in pairs, so crowding must not cost much. */
const APPEAL = { onLoop: 2, rung: 0, alone: 3, crowded: 1 };

/** It is off the loop, and so is a cell beside it. */
const isCrowded = (size: Size, loop: Loop, cell: Cell): boolean =>
  loop[cell] === "." && neighbours(size)[cell].some((other) => loop[other] === ".");

const appealOn =
  (size: Size): Appeal =>
  (loop, cell) => {
    if (loop[cell] === ".") return isCrowded(size, loop, cell) ? APPEAL.crowded : APPEAL.alone;
    return hasRung(size, loop, cell) ? APPEAL.rung : APPEAL.onLoop;
  };

/** Redraws a loop until no two cells off it are adjacent, and shades those. */
function shadedApart(first: Loop, { size, random, layouts, checkTime }: YajilinDraftContext): Loop | undefined {
  let loop = first;
  for (let tries = 0; tries < cellCount(size); tries++) {
    checkTime();
    const crowded = cells(size).filter((cell) => isCrowded(size, loop, cell));
    if (crowded.length === 0) return loop.map((sign) => (sign === "." ? SHADED : sign));
    loop = layouts.loopRedrawn(loop, random.pick(crowded), appealOn(size));
  }
  return undefined;
}

/** A shading that leaves the loop only one way round. No region could tell two such ways apart. */
export function tightShading(context: YajilinDraftContext): Loop | undefined {
  const { size, random, blank, sample, layouts } = context;
  const open = blank({ regions: makeGrid(size, () => 0) });
  const otherWay = (drawn: Loop): Loop | undefined =>
    sample(open, (model, { loop, shaded }) => {
      for (const cell of cells(size)) model.require(drawn[cell] === SHADED ? shaded[cell] : not(shaded[cell]));
      model.requireAny(loopEdges(size, drawn).map((edge) => not(loop.joins[edge])));
    });
  let loop = shadedApart(layouts.loop(appealOn(size)), context);
  for (let tries = 0; loop && tries < cellCount(size); tries++) {
    const rival = otherWay(loop);
    if (!rival) return loop;
    const doubtful = random.pick(differingCells(loop, rival));
    const redrawn = shadedApart(layouts.loopRedrawn(loop, doubtful, appealOn(size)), context);
    loop = redrawn ?? loop;
  }
  return undefined;
}
