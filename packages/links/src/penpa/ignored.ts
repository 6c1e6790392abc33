import { plural, quote } from "@gp/genre/rules";
import { type Mark, placeKey } from "./marks.js";
import type { Sketch } from "./sketch.js";

const identity = ({ kind, at, value }: Mark): string => `${kind} ${placeKey(at)} ${value}`;

function nounFor({ kind, value }: Mark): string {
  if (kind === "text") return "text";
  if (kind !== "symbol" || / (circle|square|triangle)$/.test(value)) return value;
  return value.startsWith("ship") ? "ship piece" : "symbol";
}

/** A note for each kind of mark that is left over, apart from those that our own picture of the puzzle has too. */
export function reportIgnored(sketch: Sketch, ownMarks: readonly Mark[]): string[] {
  const own = new Set(ownMarks.map(identity));
  const groups = new Map<string, { first: Mark; count: number }>();
  for (const mark of sketch.leftOver) {
    if (own.has(identity(mark))) continue;
    const key = `${nounFor(mark)} ${sketch.holds(mark.at)}`;
    const { first = mark, count = 0 } = groups.get(key) ?? {};
    groups.set(key, { first, count: count + 1 });
  }
  return [...groups.values()].map(({ first, count }) => {
    const noun = nounFor(first);
    const nouns = noun.replace(/^cross$/, "crosse").replace(/( of .*| with .*|$)/, "s$1");
    const example = [count > 1 && sketch.holds(first.at) ? "the first" : "", sketch.place(first.at)].join(" ").trim();
    return `ignored ${plural(count, noun, nouns)}, ${example}${first.kind === "text" ? `: ${quote(first.value)}` : ""}`;
  });
}

/** Whether something of our own legend, which starts a row clear of the grid, has been taken away. */
export const lacksLegend = (sketch: Sketch, ownMarks: readonly Mark[]): boolean =>
  ownMarks.some(
    ({ kind, at, value }) => at.row > sketch.rows && !sketch.at(kind, at).some((mark) => mark.value === value),
  );
