import { not } from "@gp/engine";
import { type Instance, type Place, type Position, TECHNIQUES, type Technique, type View } from "../instance.js";
import type { Choice } from "./choice.js";
import { ARC, type Diagram, GOAL, LABEL, TARGET } from "./diagram.js";
import { type ChoicePlace, nounFor, placeOf } from "./site.js";

/** The ways that are left to fill a line. */
export interface Ways<T> {
  readonly count: number;
  /** Each as the values along the line. Mind the count before asking. */
  list(): T[][];
}

/** The place that a line of choices fills, with whatever a genre would rather weigh or say in its own way. */
export interface LinePlace<T> extends ChoicePlace<T> {
  technique?(ways: Ways<T>, position: Position): Technique;
  explain?(ways: Ways<T>, view: View): string | undefined;
  broken?(view: View): string | undefined;
}

const MOST_WAYS_LISTED = 4;
const FEW_WAYS = 8;
const MANY_WAYS = 40;
const WHOLE_LINE: Technique = { name: "whole line", cost: 8 };

/** What it takes to go through so many ways. */
export function techniqueOfWays(count: number): Technique {
  if (count <= 1) return TECHNIQUES.oneRule;
  return count <= FEW_WAYS ? TECHNIQUES.cases : count <= MANY_WAYS ? TECHNIQUES.manyCases : WHOLE_LINE;
}

function waysAmong<T>(
  line: readonly Choice<T>[],
  tuples: readonly (readonly number[])[],
  { knows }: Position,
): Ways<T> {
  const isOut = line.map(({ literals }) => literals.map((literal) => knows(not(literal))));
  const left = tuples.filter((tuple) => tuple.every((option, position) => !isOut[position][option]));
  return {
    count: left.length,
    list: () => left.map((tuple) => tuple.map((option, position) => line[position].values[option])),
  };
}

function waysThrough<T>(
  line: readonly Choice<T>[],
  { layers, literals, nodeCount }: Diagram,
  { knows }: Position,
): Ways<T> {
  const isOut = literals.map((literal) => knows(not(literal)));
  const toGoal = new Float64Array(nodeCount);
  toGoal[GOAL] = 1;
  for (const arcs of layers.toReversed()) {
    for (let arc = 0; arc < arcs.length; arc += ARC)
      if (!isOut[arcs[arc + LABEL]]) toGoal[arcs[arc]] += toGoal[arcs[arc + TARGET]];
  }
  const from = (node: number, position: number): T[][] => {
    const arcs = layers[position];
    if (!arcs) return [[]];
    const ways: T[][] = [];
    for (let arc = 0; arc < arcs.length; arc += ARC) {
      const [label, target] = [arcs[arc + LABEL], arcs[arc + TARGET]];
      if (arcs[arc] !== node || isOut[label] || toGoal[target] === 0) continue;
      const value = line[position].values[line[position].literals.indexOf(literals[label])];
      for (const rest of from(target, position + 1)) ways.push([value, ...rest]);
    }
    return ways;
  };
  return { count: toGoal[0], list: () => from(0, 0) };
}

/** The words for a line that is filled in one of some ways: those that are left, and what they have in common. */
function waysWords<T>(place: LinePlace<T>, waysLeft: (position: Position) => Ways<T>): Instance {
  const { name, cells } = place;
  const spelt = (way: readonly T[]): string =>
    way.map((value) => (value === "." && !place.noun ? "empty" : nounFor(place, value))).join(", ");
  return {
    name,
    ...(cells.length > 0 && { cells }),
    technique: (position) =>
      place.technique?.(waysLeft(position), position) ?? techniqueOfWays(waysLeft(position).count),
    explain(view) {
      const { count, list } = waysLeft(view);
      const own = place.explain?.({ count, list }, view);
      if (own !== undefined) return own;
      if (count <= 1) return `there is only one way left to fill ${name}, so ${view.claim}`;
      const listing = count > MOST_WAYS_LISTED ? "" : ` (${list().map(spelt).sort().join("; or ")})`;
      const many = count > MANY_WAYS ? `more than ${MANY_WAYS}` : count;
      return `there are ${many} ways left to fill ${name}${listing}. In ${count === 2 ? "both" : "all of them"}, ${view.claim}`;
    },
    broken: (view) => place.broken?.(view) ?? `there is no way to fill ${name}`,
  };
}

export const tupleWords = <T>(
  line: readonly Choice<T>[],
  tuples: readonly (readonly number[])[],
  place?: LinePlace<T>,
): Instance => waysWords(place ?? placeOf(line), (position) => waysAmong(line, tuples, position));

export const diagramWords = <T>(line: readonly Choice<T>[], diagram: Diagram, place?: LinePlace<T>): Instance =>
  waysWords(place ?? placeOf(line), (position) => waysThrough(line, diagram, position));

/** The words for a line with too many ways to go through, which is only read from its start. */
export const prefixWords = (line: readonly Choice<unknown>[], { name, cells }: Place = placeOf(line)): Instance => ({
  name,
  ...(cells.length > 0 && { cells }),
  explain: ({ claim }) => `nothing else can follow on from the start of ${name}, so ${claim}`,
  broken: () => `there is no way to go on from the start of ${name}`,
});
