import { type Cell, cellName } from "@gp/grid";
import { counted, type Instance, type Position, TECHNIQUES, type Technique, type View } from "../instance.js";
import { explainGrowth, explainStunted, type Subject, techniqueOfRoom, techniqueOfShapes } from "./growth-words.js";
import type { IslandReader } from "./island-reader.js";

const OUT_OF_REACH: Technique = { name: "out of reach", cost: 3 };
const WAY_TO_A_NUMBER: Technique = { name: "way to a number", cost: 4 };
const MOST_WAYS_LISTED = 4;

const numberAt = ({ board, sizes }: IslandReader, seed: Cell): string =>
  `the ${sizes[seed]} at ${cellName(board, seed)}`;

const islandOf = (reader: IslandReader, seed: Cell): Instance => ({
  name: `the ${reader.noun} of ${numberAt(reader, seed)}`,
  cells: [seed],
});

const islandsOf = (reader: IslandReader, [one, other]: readonly Cell[]): string =>
  `the ${reader.noun}s of ${numberAt(reader, one)} and ${numberAt(reader, other)}`;

const subjectOf = (view: View, reader: IslandReader, seed: Cell): Subject => ({
  growth: reader.growthOf(seed),
  group: reader.groupAt(view, seed),
  name: islandOf(reader, seed).name,
  isPlural: false,
  provisoFor: (cells) => (reader.isHemmedIn(view, seed, cells) ? ` (it may not touch another ${reader.noun})` : ""),
  nameOthers: (cells) => `the ${reader.noun} at ${view.name([...new Set(cells)])}`,
});

export const numberedWords = (noun: string): Instance => ({
  name: `the rule that every number has its ${noun}`,
  technique: TECHNIQUES.evident,
  broken: () => `a number lies on no ${noun}`,
});

export const sizesWords = (noun: string): Instance => ({
  name: `the rule that each ${noun} holds one number, its size`,
  broken: () => `the ${noun}s cannot all get their sizes`,
});

export function completeWords(reader: IslandReader, seed: Cell): Instance {
  const { name } = islandOf(reader, seed);
  return {
    name,
    cells: [seed],
    technique: { name: `complete ${reader.noun}`, cost: 1 },
    explain: ({ claim }) => `${name} is complete, so ${claim}`,
    broken(view) {
      const seeds = reader.seedsAt(view, seed);
      if (seeds.length > 1) return `${islandsOf(reader, seeds)} touch`;
      return `${name} has ${counted(reader.groupAt(view, seed).length, "cell")}`;
    },
  };
}

export const roomWords = (reader: IslandReader, seed: Cell): Instance => ({
  ...islandOf(reader, seed),
  technique(position) {
    const group = reader.groupAt(position, seed);
    const { name, cost } = techniqueOfRoom(position, reader.growthOf(seed), group);
    return { name, cost: Math.max(cost, reader.isHemmedIn(position, seed, group) ? TECHNIQUES.oneRule.cost : 0) };
  },
  explain: (view) => explainGrowth(view, subjectOf(view, reader, seed)),
  broken: (view) =>
    reader.seedsAt(view, seed).length > 1
      ? completeWords(reader, seed).broken?.(view)
      : explainStunted(view, subjectOf(view, reader, seed)),
});

export function casesWords(reader: IslandReader, seed: Cell): Instance {
  const room = roomWords(reader, seed);
  return {
    ...room,
    technique(position) {
      const shapes = reader.shapesOf(position, seed);
      if (!shapes) return techniqueOfShapes(position, reader.growthOf(seed), reader.groupAt(position, seed));
      return shapes.length <= MOST_WAYS_LISTED ? TECHNIQUES.cases : TECHNIQUES.manyCases;
    },
    explain(view) {
      const shapes = reader.shapesOf(view, seed);
      if (!shapes) return room.explain?.(view);
      const group = reader.groupAt(view, seed);
      const gains = shapes.map((shape) => view.name(shape.filter((cell) => !group.includes(cell))));
      if (gains.length === 1)
        return `${room.name} ${gains[0] ? `can be completed only with ${gains[0]}` : "is complete"}, so ${view.claim}`;
      const listing = gains.length > MOST_WAYS_LISTED ? "" : ` (with ${gains.join("; or ")})`;
      return `${room.name} can be completed in ${gains.length} ways${listing}. In ${gains.length === 2 ? "both" : "all of them"}, ${view.claim}`;
    },
  };
}

export const betweenWords = (reader: IslandReader, cell: Cell): Instance => ({
  name: cellName(reader.board, cell),
  cells: [cell],
  technique: { name: `between two ${reader.noun}s`, cost: 1 },
  explain: (view) => `${view.name([cell])} touches ${islandsOf(reader, reader.seedsAt(view, cell))}, so ${view.claim}`,
  broken: (view) => `${view.name([cell])} joins ${islandsOf(reader, reader.seedsAt(view, cell))}`,
});

export function reachWords(reader: IslandReader, cell: Cell): Instance {
  const { members, noun } = reader;
  const name = cellName(reader.board, cell);
  const isDeadEnd = (position: Position): boolean =>
    reader.exitsOf(position, reader.groupAt(position, cell)).length <= 1;
  function obstacle(view: View): string {
    const group = reader.groupAt(view, cell);
    const seeds = reader.seedsAt(view, cell);
    if (seeds.length > 1) return `${name} would join ${islandsOf(reader, seeds)}`;
    if (seeds.length > 0)
      return `${name} would make ${islandOf(reader, seeds[0]).name} too large, with ${group.length} cells`;
    if (reader.exitsOf(view, group).length === 0)
      return `${view.name(group)} ${group.length > 1 ? "are" : "is"} cut off from every number`;
    if (reader.linkOf(view, group)) return `any ${noun} that came to ${name} would take in too many cells on the way`;
    const others = group.length > 1 ? ` and take in ${view.name(group.slice(1))} as well` : "";
    return `no ${noun} is large enough to reach ${name}${others}`;
  }
  return {
    name,
    cells: [cell],
    technique(position) {
      if (!position.knows(members[cell]))
        return reader.exitsOf(position, [cell]).length > 0 && reader.seedsAt(position, cell).length === 0
          ? OUT_OF_REACH
          : TECHNIQUES.oneRule;
      return isDeadEnd(position) ? { ...WAY_TO_A_NUMBER, cost: TECHNIQUES.oneRule.cost } : WAY_TO_A_NUMBER;
    },
    explain(view) {
      if (!view.knows(members[cell])) return `${obstacle(view)}, so ${view.claim}`;
      const taken = members.flatMap((member, each) => (view.concludes(member) ? each : []));
      const start = `the ${noun} at ${view.name(reader.groupAt(view, cell))} has no number yet`;
      return isDeadEnd(view) && taken.length === 1
        ? `${start}, and only one way out, so ${view.claim}`
        : `${start}, and can reach one that is large enough only through ${view.name(taken)}, so ${view.claim}`;
    },
    broken: obstacle,
  };
}
