import { type IslandPuzzle, markedBridges } from "@gp/genre";
import { bridgesIn, cellsShowing, type Edge, edgeFrom, layBridges, type Span, spansBetween } from "@gp/grid";
import { cellsPassed, isTap, linksPassed, nearestEdge } from "../../board/stroke.js";
import type { Change, Hand, InputKind } from "./kind.js";

type Marked = ReturnType<typeof markedBridges>;

/** A genre with this gesture has its islands in `grid`. */
const spansOf = ({ size }: Hand): Span[] => spansBetween(size, (size as IslandPuzzle).grid);

const countOf = (marked: Marked): number => (marked === "some" ? 1 : (marked ?? 0));

/** One more bridge on the span along each edge, or none after two; or else crosses the span out, or clears that. */
function cycle(hand: Hand, edges: readonly (Edge | undefined)[], isBridge: boolean): Change {
  const spans = spansOf(hand);
  const before = (span: Span): Marked => markedBridges(hand.marks, span);
  const after = new Map<Span, Marked>();
  for (const span of spans.filter((each) => each.edges.some((edge) => edges.includes(edge)))) {
    // A first bridge means "at least one", as it does on paper.
    const more = (["some", 2, undefined] as const)[countOf(before(span))];
    after.set(span, isBridge ? more : before(span) === 0 ? undefined : 0);
    if (countOf(after.get(span)) === 0) continue;
    for (const other of spans) {
      const crosses = other !== span && other.over.some((cell) => span.over.includes(cell));
      if (crosses && countOf(before(other)) > 0) after.set(other, undefined);
    }
  }
  const signs = layBridges(hand.size, spans, (span) => countOf(after.has(span) ? after.get(span) : before(span)));
  const hasDouble = (sign: string): boolean => bridgesIn(sign, false) === 2 || bridgesIn(sign, true) === 2;
  return {
    cells: [...after.keys()].flatMap(cellsShowing).map((cell) => [cell, hasDouble(signs[cell]) ? signs[cell] : null]),
    joins: [...after].flatMap(([span, marked]) =>
      span.edges.map((edge) => [edge, marked === undefined ? null : marked !== 0] as const),
    ),
  };
}

export const bridges: InputKind = {
  pens: ["Bridge", "No bridge"],
  hasKeypad: false,
  pointerHelp: "Drag from an island towards the next to build a bridge, again for a second, and again for none.",
  keyHelp: "Shift with an arrow builds a bridge that way.",
  stroke(hand, stroke) {
    const edges = isTap(stroke) ? [nearestEdge(hand.size, stroke.path[0])] : linksPassed(hand.size, stroke);
    const change = cycle(hand, edges, hand.pen === 0 && !stroke.isSecondary);
    return { ...change, selection: cellsPassed(hand.size, stroke).slice(-1) };
  },
  push: (hand, [cell], direction) => cycle(hand, [edgeFrom(hand.size, cell, direction)], hand.pen === 0),
};
