import { type Cell, type Grid, runsOf } from "@gp/grid";
import {
  counted,
  type Instance,
  type LinePlace,
  not,
  type Position,
  type Technique,
  techniqueOfWays,
  type View,
} from "@gp/solver";
import { type Count, giving, type PlateLine, type Sign } from "./lines.js";
import { POLE_NAMES, type Pole } from "./parse.js";
import { conclusion, signNoun } from "./words.js";

/** Whether an argument looks at the cells of a line alone, or also at how its plates lie. */
export type Minds = "cells" | "plates";

const EMPTY_CELLS: Technique = { name: "empty cells", cost: 2 };
const ODD_STRETCH: Technique = { name: "odd stretch", cost: 2 };
const ODD_STRETCHES: Technique = { name: "odd stretches", cost: 3 };
const PLATES: Technique = { name: "counting plates", cost: 4 };
const EVEN_STRETCHES: Technique = { name: "even stretches", cost: 5 };
const BALANCE: Technique = { name: "balance of a line", cost: 5 };
/** Finding the ways is work, however few they turn out to be. */
const WAYS: Technique = { name: "ways to fill a line", cost: 6 };
const BAND: Technique = { name: "balance of a band", cost: 7 };

const noun = (sign: Pole | "."): string => (sign === "." ? "empty" : POLE_NAMES[sign]);

const needs = ({ pole, count }: Count, found: number): string =>
  `needs ${counted(count - found, `${found > 0 ? "more " : ""}${signNoun(pole)}`)}`;

export function emptyCellWords(signs: Grid<Sign>, line: PlateLine, spare: number, minds: Minds): Instance {
  const {
    name,
    cells,
    counts: [plus, minus],
  } = line;
  const takes = `${name} takes ${plus.count} + and ${minus.count} −`;
  function account({ knows, name: nameOf }: View): string {
    if (spare <= 0)
      return `${takes}, ${spare < 0 ? "more than fit in" : "which fill"} its ${counted(cells.length, "cell")}`;
    const empty = cells.filter((cell) => knows(signs[cell].is(".")));
    const open = cells.filter((cell) => !empty.includes(cell) && !knows(not(signs[cell].is("."))));
    const lack = spare - empty.length;
    const start = `${takes}, which leaves ${counted(spare, "cell")} empty`;
    if (lack < 0) return `${start}, but ${nameOf(empty)} are empty`;
    if (lack === 0) return `${start}, and ${nameOf(empty)} ${empty.length > 1 ? "are" : "is"} empty already`;
    const rest = empty.length > 0 ? `${start}, ${lack} more than now` : start;
    if (open.length === 0) return `${rest}, and no cell is left for that`;
    if (open.length <= lack) return `${rest}, and only ${nameOf(open)} ${open.length > 1 ? "are" : "is"} left for that`;
    const single = open.filter((cell) => line.across.includes(cell));
    if (lack === 1 && single.length < open.length)
      return `${rest}, and an empty plate along it would take two${single.length === 1 ? `, which leaves only ${nameOf(single)}` : ""}`;
    return `${rest}, to be found among ${nameOf(open)}, where a plate along it gives two or none`;
  }
  return {
    name: `the empty cells of ${name}`,
    cells,
    technique: minds === "cells" ? EMPTY_CELLS : PLATES,
    explain: (view) => account(view) + conclusion(view, signs, cells),
    broken: (view) => (spare === 0 ? `${account(view)}, and yet one is empty` : account(view)),
  };
}

/** At most every other cell of a stretch holds one kind of sign. */
export function stretchWords(
  signs: Grid<Sign>,
  { name, cells }: PlateLine,
  clue: Count,
  minds: Minds,
): LinePlace<Pole | "."> {
  const { pole, count } = clue;
  function stretchesIn({ knows }: Position): number[][] {
    const has = cells.map((cell) => knows(signs[cell].is(pole)));
    const isOpen = (place: number): boolean =>
      !knows(not(signs[cells[place]].is(pole))) && !has[place - 1] && !has[place] && !has[place + 1];
    return runsOf([...cells.keys()], isOpen);
  }
  function survey(view: View): { found: number; room: number; text: string } {
    const stretches = stretchesIn(view);
    const room = stretches.reduce((sum, { length }) => sum + Math.ceil(length / 2), 0);
    const found = cells.filter((cell) => view.knows(signs[cell].is(pole))).length;
    const open = view.name(stretches.flat().map((place) => cells[place]));
    const isOpen = (cell: Cell): boolean => !view.knows(signs[cell].is(pole)) && !view.knows(not(signs[cell].is(pole)));
    const beside = cells.filter((cell, place) => isOpen(cell) && !stretches.flat().includes(place));
    const aside = beside.length > 0 ? ` (not at ${view.name(beside, "or")}, next to another)` : "";
    const supply =
      room === 0
        ? "no cell can take one"
        : room === stretches.flat().length
          ? `only ${open} ${room === 1 ? "is" : "are"} left`
          : `with no two side by side, no more than ${room} ${room === 1 ? "fits" : "fit"} in ${open}`;
    return { found, room, text: `${name} ${needs(clue, found)}${aside}, and ${supply}` };
  }
  const all = counted(count, signNoun(pole));
  return {
    name: `${name} with ${all}`,
    cells,
    noun,
    technique: (_, position) =>
      minds === "plates" ? EVEN_STRETCHES : stretchesIn(position).length > 1 ? ODD_STRETCHES : ODD_STRETCH,
    explain(_, view) {
      const { found, room, text } = survey(view);
      if (found === count)
        return `${name} already has ${count > 0 ? "its " : ""}${all}${conclusion(view, signs, cells)}`;
      if (found + room === count)
        return minds === "cells"
          ? `${text}, so ${view.claim}`
          : `${text}. An empty plate there would waste room${conclusion(view, signs, cells)}`;
      return minds === "cells" ? `no two ${signNoun(pole)}s in ${name} are side by side, so ${view.claim}` : undefined;
    },
    broken(view) {
      const { found, room, text } = survey(view);
      if (found > count)
        return `${name} has ${counted(found, signNoun(pole))}, and may have ${count > 0 ? `only ${count}` : "none"}`;
      return found + room < count ? text : undefined;
    },
  };
}

export function plateCountWords(signs: Grid<Sign>, line: PlateLine, clue: Count): Instance {
  const { name, cells } = line;
  const { pole, count } = clue;
  const givers = giving(signs, line, pole);
  const starts = [...line.along, ...line.across];
  function account({ knows, name: nameOf }: View): string {
    const plates = (some: readonly Cell[]): string => `the plate${some.length > 1 ? "s" : ""} at ${nameOf(some)}`;
    const sure = starts.filter((_, plate) => knows(givers[plate]));
    if (count === 0) return `${name} takes no ${signNoun(pole)}, and a magnet along it would bring one`;
    if (sure.length >= count)
      return `${name} takes ${counted(count, signNoun(pole))}, and is sure of one from ${sure.length > 1 ? "each of " : ""}${plates(sure)}, whichever way round a magnet along it is`;
    const able = starts.filter(
      (cell, plate) => !knows(not(givers[plate])) && !(sure.includes(cell) && signs[cell].literals.some(knows)),
    );
    const found = cells.filter((cell) => knows(signs[cell].is(pole))).length;
    const supply =
      able.length > 0 ? `only ${plates(able)} can give one${able.length > 1 ? " each" : ""}` : "no plate can give one";
    return `${name} ${needs(clue, found)}, and ${supply}`;
  }
  return {
    name: `the plates that give ${name} a ${POLE_NAMES[pole]}`,
    cells,
    technique: PLATES,
    explain: (view) => account(view) + conclusion(view, signs, cells),
    broken: account,
  };
}

const excess = (amount: number): string =>
  amount === 0 ? "as many + as −" : amount > 0 ? `${amount} more + than −` : `${-amount} more − than +`;

/** Whole plates hold as many + as −, so only those that stick out of some lines can make the counts differ. */
export function balanceWords(
  signs: Grid<Sign>,
  band: readonly PlateLine[],
  rim: readonly Cell[],
  surplus: number,
): Instance {
  const name = band.length > 1 ? `the band from ${band[0].name} to ${band[band.length - 1].name}` : band[0].name;
  const openIn = ({ knows }: View): Cell[] => rim.filter((cell) => !signs[cell].literals.some(knows));
  function account(view: View): string {
    const marked = (pole: Pole): number => rim.filter((cell) => view.knows(signs[cell].is(pole))).length;
    const [open, made] = [openIn(view), marked("+") - marked("-")];
    const start = `${name} takes ${excess(surplus)}`;
    if (rim.length === 0) return `${start}, but is made of whole plates, which have as many of each`;
    const cut = `${start}, and whole plates have as many of each`;
    if (open.length === 0) return `${cut}, but its half plates have ${excess(made)}`;
    const sofar = marked("+") + marked("-") > 0 ? `. Its half plates have ${excess(made)} so far` : "";
    return `${cut}${sofar}, so ${view.name(open)} must bring ${excess(surplus - made)}`;
  }
  return {
    name: `the balance of ${name}`,
    cells: band.flatMap(({ cells }) => cells),
    technique: band.length > 1 ? BAND : BALANCE,
    listsCases: band.length === 1,
    explain: (view) => `${account(view)}. That works only if ${view.claim}`,
    broken: (view) => `${account(view)}${openIn(view).length > 0 ? ", which cannot be done" : ""}`,
  };
}

export const fillingWords = ({ name, cells, counts: [plus, minus] }: PlateLine): LinePlace<Pole | "."> => ({
  name: `${name} with ${plus.count} + and ${minus.count} −`,
  cells,
  noun,
  technique: ({ count }) => ({ ...WAYS, cost: Math.max(WAYS.cost, techniqueOfWays(count).cost) }),
});
