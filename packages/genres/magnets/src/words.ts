import { listed } from "@gp/genre";
import { type Cell, cellName, type Grid, nameCells, neighbours, type Size } from "@gp/grid";
import { counted, type Instance, not, TECHNIQUES, type View } from "@gp/solver";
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

/** The end of a sentence. It recalls what else is ruled out in the cells that the step decides. */
export function conclusion(view: View, signs: Grid<Sign>, cells: readonly Cell[]): string {
  const decided = cells.map((cell) => signs[cell].literals).filter((literals) => literals.some(view.concludes));
  const barred = view.say(decided.flat().map(not).filter(view.uses));
  return `${barred && `, and ${barred}`}, so ${view.claim}`;
}

export function signCountWords(
  signs: Grid<Sign>,
  { name, cells }: PlateLine,
  pole: Pole,
  count: number,
  plain: Instance,
): Instance {
  const holding = cells.map((cell) => signs[cell].is(pole));
  const full =
    count === 0
      ? `${name} takes no ${signNoun(pole)}`
      : `${name} already has its ${count > 1 ? counted(count, signNoun(pole)) : signNoun(pole)}`;
  return {
    ...plain,
    name: `the count of ${POLE_NAMES[pole]} in ${name}`,
    explain: (view) =>
      holding.filter(view.knows).length === count ? full + conclusion(view, signs, cells) : plain.explain?.(view),
    broken(view) {
      const { knows, uses } = view;
      const found = holding.filter(knows).length;
      const open = cells.filter((_, place) => !knows(holding[place]) && !knows(not(holding[place])));
      if (found > count || found + open.length < count) return plain.broken?.(view);
      const magnets = open.filter((cell) => uses(not(signs[cell].is("."))));
      return found === count
        ? `${full}, and the magnet at ${view.name(magnets)} would bring another`
        : `${name} needs a ${POLE_NAMES[pole]} in each of ${view.name(open)}, and so two in one plate`;
    },
  };
}
