import { listed } from "@gp/genre";
import { type Cell, cellName, type Grid, nameCells, neighbours, type Size } from "@gp/grid";
import { countWords, type Instance, type Literal, not, TECHNIQUES, type View } from "@gp/solver";
import type { PlateLine, Sign } from "./lines.js";
import { POLE_NAMES, type Pole } from "./parse.js";

const POLES = ["+", "-"] as const;

export const signNoun = (pole: Pole): string => `${POLE_NAMES[pole]} sign`;

export function plateWords(size: Size, part: readonly Cell[]): Instance {
  const name = part.length > 1 ? `the plate in ${nameCells(size, part)}` : cellName(size, part[0]);
  return {
    name,
    cells: part,
    technique: TECHNIQUES.evident,
    broken: () =>
      part.length > 1 ? `${name} can be neither empty nor a magnet` : `${name} has a sign, but is in no plate`,
  };
}

export function likePoleWords(size: Size, signs: Grid<Sign>, part: readonly Cell[]): Instance {
  const beside = ({ uses }: View): { cell: Cell; other: Cell; pole: Pole }[] =>
    part.flatMap((cell) =>
      neighbours(size)[cell].flatMap((other) =>
        POLES.flatMap((pole) => (!part.includes(other) && uses(signs[other].is(pole)) ? { cell, other, pole } : [])),
      ),
    );
  const reasons = (view: View): string =>
    listed(
      part.flatMap((cell) => {
        const own = beside(view).flatMap((each) =>
          each.cell === cell ? `the ${POLE_NAMES[each.pole]} at ${cellName(size, each.other)}` : [],
        );
        return own.length > 0 ? `${cellName(size, cell)} is next to ${listed(own)}` : [];
      }),
    );
  return {
    name: `the signs next to ${nameCells(size, part)}`,
    cells: part,
    technique: TECHNIQUES.glance,
    explain(view) {
      const { concludes, claim } = view;
      const why = reasons(view) || "like signs never share an edge";
      if (concludes(signs[part[0]].is("."))) return `${why}, so a magnet fits there neither way round, and ${claim}`;
      const isTurned = POLES.some((pole) => concludes(signs[part[0]].is(pole)));
      return isTurned ? `${why}, and its plate cannot stay empty, so ${claim}` : `${why}, so ${claim}`;
    },
    broken(view) {
      const clash = beside(view).find(({ cell, pole }) => view.knows(signs[cell].is(pole)));
      if (clash) return `the ${signNoun(clash.pole)}s at ${view.name([clash.cell, clash.other])} share an edge`;
      const isMagnet = view.knows(not(signs[part[0]].is(".")));
      const why = reasons(view);
      return why && isMagnet
        ? `${why}, so the magnet there fits neither way round`
        : `like signs share an edge at ${view.name(part)}`;
    },
  };
}

export const signCountWords = (line: PlateLine, holding: readonly Literal[], pole: Pole, count: number): Instance => ({
  ...countWords({ name: line.name, cells: line.cells }, holding, count, signNoun(pole)),
  name: `the count of ${POLE_NAMES[pole]} in ${line.name}`,
});
