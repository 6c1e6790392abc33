import { type Literal, not } from "@gp/engine";
import { type Cell, cellName, cellsWhere, edgeBetween, type Grid, neighbours } from "@gp/grid";
import { type Instance, TECHNIQUES, type Technique, type View } from "../instance.js";
import { nameFragments, nameNumbers, withArticle } from "./area-names.js";
import type { AreaReader, Fragment } from "./area-reader.js";
import { explainGrowth, explainStunted, type Subject, techniqueOfRoom, techniqueOfShapes } from "./growth-words.js";
import { explainBlank, explainUnfillable, techniqueOfBlank } from "./pocket-words.js";

const COMPLETE: Technique = { name: "complete region", cost: 1 };
const TOO_LARGE: Technique = { name: "too large together", cost: 2 };

const dearer = ({ name, cost }: Technique): Technique => ({ name, cost: cost + 1 });

const subjectOf = (view: View, { growth, group }: Fragment): Subject => ({
  growth,
  group,
  name: nameNumbers(view, growth.area, group),
  isPlural: group.length > 1,
  nameOthers: (cells) => nameFragments(view, growth, cells),
});

const regionOf = ({ board }: AreaReader, cell: Cell): Instance => ({
  name: `the region of ${cellName(board, cell)}`,
  cells: [cell],
});

export const singleWords = ({ board, growths: [{ members }] }: AreaReader): Instance => ({
  name: "the rule that a 1 stands alone",
  technique: TECHNIQUES.evident,
  broken({ uses, name }) {
    const ones = cellsWhere(members, uses);
    const touching = ones.filter((cell) => neighbours(board)[cell].some((other) => ones.includes(other)));
    if (touching.length > 0) return `the 1s at ${name(touching)} touch`;
    return ones.length > 0 ? `the 1 at ${name(ones, "or")} would not stand alone` : "a 1 would not stand alone";
  },
});

export const apartWords: Instance = {
  name: "the rule that regions of one area do not touch",
  broken: () => "two regions of one area would have to touch",
};

export const areaWords: Instance = {
  name: "the rule that a number is the area of its region",
  broken: () => "some region cannot get as many cells as its number",
};

export const totalWords = (areas: readonly number[], somewhere: readonly Literal[], cellCount: number): Instance => ({
  name: "the size of the grid",
  technique: TECHNIQUES.wholeBoard,
  explain: ({ claim }) => `unequal numbers need a region each, and the grid has only ${cellCount} cells, so ${claim}`,
  broken({ knows }) {
    const present = areas.filter((_, index) => knows(somewhere[index]));
    const total = present.reduce((sum, area) => sum + area, 0);
    return `regions of ${present.join(" + ")} need ${total} cells, but the grid has ${cellCount}`;
  },
});

export function limitWords(reader: AreaReader, cell: Cell, isGiven: boolean): Instance {
  const { board, joins } = reader;
  return {
    ...regionOf(reader, cell),
    technique(position) {
      const fragment = reader.fragmentAt(position, cell);
      if (!fragment || fragment.group.length < fragment.growth.area) return TOO_LARGE;
      // A region with no given is easier to overlook.
      return isGiven ? COMPLETE : dearer(COMPLETE);
    },
    explain(view) {
      const fragment = reader.fragmentAt(view, cell);
      if (!fragment) return undefined;
      const { growth, group } = fragment;
      const { area } = growth;
      const name = nameNumbers(view, area, group);
      if (group.length === area) return `${name} are complete, so a border runs round them`;
      const isCutOff = (exit: Cell): boolean =>
        neighbours(board)[exit].some((next) => view.concludes(not(joins[edgeBetween(board, exit, next)])));
      const exits = reader.overflowsOf(view, fragment).filter(isCutOff);
      const merged = exits.map((exit) => growth.groupAt(view, exit));
      const sizes = [...new Set(merged.map(({ length }) => length))].sort((one, other) => one - other);
      const gained = merged.flatMap((each) => each.slice(1));
      const numbered = gained.filter((each) => view.knows(growth.members[each]));
      const blank = gained.filter((each) => !numbered.includes(each) && !exits.includes(each));
      const along = blank.length > 0 ? `, and with it at ${view.name(blank)},` : "";
      const ending = exits.length > 1 ? "borders part those cells from" : `a border parts ${view.name(exits)} from`;
      return `${withArticle(area)} at ${view.name(exits, "or")}${along} would join ${nameNumbers(view, area, numbered)} into a group of ${sizes.join(" or ")}, so ${ending} ${new Set(numbered).size > 1 ? "them" : "it"}`;
    },
    broken(view) {
      const fragment = reader.fragmentAt(view, cell);
      if (!fragment) return undefined;
      const { growth, group } = fragment;
      const name = nameNumbers(view, growth.area, group);
      if (group.length > growth.area) return `${name} make a group of ${group.length}`;
      return `${name} would grow into a group of more than ${growth.area}`;
    },
  };
}

export function roomWords(reader: AreaReader, cell: Cell): Instance {
  const ifNumbered = (tell: typeof explainGrowth) => (view: View) => {
    const fragment = reader.fragmentAt(view, cell);
    return fragment && tell(view, subjectOf(view, fragment));
  };
  return {
    ...regionOf(reader, cell),
    technique(position) {
      const fragment = reader.fragmentAt(position, cell);
      return fragment ? techniqueOfRoom(position, fragment.growth, fragment.group) : TECHNIQUES.oneRule;
    },
    explain: ifNumbered(explainGrowth),
    broken: ifNumbered(explainStunted),
  };
}

export function shapeWords(reader: AreaReader, cell: Cell, givens: Grid<number | null>): Instance {
  const { explain, broken } = roomWords(reader, cell);
  return {
    ...regionOf(reader, cell),
    technique(position) {
      const fragment = reader.fragmentAt(position, cell);
      if (!fragment) return techniqueOfBlank(position, reader, cell);
      const technique = techniqueOfShapes(position, fragment.growth, fragment.group);
      // A given's instance sees the whole of its region, so that of another cell in it gives way.
      const givesWay = givens[cell] === null && fragment.group.some((each) => givens[each] !== null);
      return givesWay ? dearer(technique) : technique;
    },
    explain: (view) => explain?.(view) ?? explainBlank(view, reader, cell),
    broken: (view) =>
      (reader.growthAt(view, cell)?.area ?? 1) > 1 ? broken?.(view) : explainUnfillable(view, reader, cell),
  };
}
