import { not } from "@gp/engine";
import { type Cell, isSquareGrid, lineName, nameCells, rim } from "@gp/grid";
import type { Instance, Technique, View } from "../instance.js";
import type { Model } from "../model.js";
import { defineTransitive, regionAt } from "./end-words.js";
import type { EndCount } from "./ends.js";
import type { SeededRegions } from "./seeded.js";

const COMPARED = { name: "both ends", cost: 2 };
const SHARED_OUT = { name: "line shared out", cost: 3 };
const IN_ORDER = { name: "order on the rim", cost: 3 };

const runsAlongRim = ({ board }: SeededRegions, { line }: EndCount): boolean =>
  isSquareGrid(board) && line.length > 2 && rim(board).includes(line[1]);

/** Two regions that took turns along the rim would cross, so all that one end counts comes before the other's. */
function requireRimOrder(model: Model, { together }: SeededRegions, near: EndCount, far: EndCount): void {
  const [first, last] = [near.line[0], far.line[0]];
  for (const cell of near.line.slice(1, near.count)) model.implies(together(last, cell), together(first, last));
  for (const cell of far.line.slice(1, far.count)) model.implies(together(first, cell), together(first, last));
}

/** The two numbers of a line count the same cells, or none in common. */
export function teachBothEnds(
  model: Model,
  regions: SeededRegions,
  near: EndCount,
  far: EndCount,
  connectedRule: string,
): void {
  const { board, together } = regions;
  const { line } = near;
  const [first, last] = [line[0], far.line[0]];
  const middle = line.slice(1, -1);
  for (const cell of middle) defineTransitive(model, regions, cell, first, last);
  const isShared = together(first, last);
  const spare = line.length - near.count - far.count;
  const numbers = near.count === far.count ? `two ${near.count}s` : `${near.count} and the ${far.count}`;
  const name = `the ${numbers} at the ends of ${lineName(near.side, near.index)}`;
  const ends = nameCells(board, [first, last]);
  const pattern = (technique: Technique, words: Pick<Instance, "explain" | "broken">, state: () => void): void =>
    model.instance(() => ({ name, cells: line, technique, ...words }), state);
  const region = (view: View, end: Cell): string => regionAt(regions, view, end);
  const bothWays = [
    [near, far],
    [far, near],
  ];

  function differ(): void {
    const explain = (): string => `${name} differ, so ${ends} lie in different regions`;
    const broken = (): string => `${ends} lie in one region, though ${name} differ`;
    pattern(COMPARED, { explain, broken }, () => model.forbid(isShared));
  }

  function overlap(): void {
    const excess = `${name} add up to more than its ${line.length} cells`;
    const explain = (): string => `${excess}, so they count the same region, and ${ends} both lie in it`;
    const broken = (): string => `${excess}, and cannot count the same region`;
    pattern(COMPARED, { explain, broken }, () => model.require(isShared));
  }

  function shareOut(): void {
    const counts = middle.map((cell) => model.or([together(first, cell), together(last, cell)]));
    const others = ({ knows }: View): Cell[] => middle.filter((_, place) => knows(not(counts[place])));
    const room = `${name} count different regions and leave ${spare === 0 ? "no cell" : `just ${spare}`} for others`;
    function explain(view: View): string {
      if (!view.knows(not(isShared)))
        return `${view.name(others(view))} can count for neither of ${name}, which leaves too few for two regions, so ${ends} lie in one`;
      const claims = bothWays.flatMap(([own, other]) => {
        const [end, otherEnd] = [own.line[0], other.line[0]];
        const gained = middle.filter(
          (cell) => view.knows(not(together(otherEnd, cell))) && view.concludes(together(end, cell)),
        );
        return gained.length > 0
          ? `${view.name(gained)} cannot belong to ${region(view, otherEnd)}, and so must belong to ${region(view, end)}`
          : [];
      });
      return `${room}${spare > 0 ? ` (${view.name(others(view))})` : ""}. ${claims.join("; ") || `So ${view.claim}`}`;
    }
    const broken = (view: View): string =>
      others(view).length > spare
        ? `${room}, but ${view.name(others(view))} can count for neither`
        : `${room}, but those two cannot fill the rest`;
    pattern(SHARED_OUT, { explain, broken }, () =>
      model.when(not(isShared), () => model.count(counts, { min: middle.length - spare })),
    );
  }

  function keepOrder(): void {
    const reason = `${name} count different regions, which would cross if they took turns along the rim`;
    const kept = (view: View): string[] =>
      bothWays.flatMap(([own, other]) => {
        const cells = own.line.slice(1, own.count).filter((cell) => !view.knows(not(together(other.line[0], cell))));
        return cells.length > 0 ? `${region(view, other.line[0])} cannot have ${view.name(cells, "or")}` : [];
      });
    const intruders = ({ knows }: View): Cell[] =>
      bothWays.flatMap(([own, other]) =>
        own.line.slice(1, own.count).filter((cell) => knows(together(other.line[0], cell))),
      );
    const mixed = (view: View): string => `${view.name(intruders(view)) || "a cell"} would make them take turns`;
    const explain = (view: View): string =>
      view.knows(not(isShared))
        ? `${reason}, so ${kept(view).join(", and ")}`
        : `if ${name} counted different regions, ${mixed(view)} along the rim and cross, so ${ends} lie in one`;
    const broken = (view: View): string =>
      `${name} count different regions, but ${mixed(view)} along the rim, and cross`;
    model.rule(connectedRule, () =>
      pattern(IN_ORDER, { explain, broken }, () => requireRimOrder(model, regions, near, far)),
    );
  }

  if (near.count !== far.count) differ();
  if (spare < 0) overlap();
  else if (spare < middle.length) shareOut();
  if (spare >= 0 && runsAlongRim(regions, near)) keepOrder();
}
