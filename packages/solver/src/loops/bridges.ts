import { FALSE, type Literal, not } from "@gp/engine";
import {
  bridgeSign,
  cellCount,
  cellsShowing,
  edgeSlots,
  type Grid,
  type Size,
  type Span,
  spansBetween,
} from "@gp/grid";
import { Choice } from "../choices/choice.js";
import type { Model } from "../model.js";
import type { Picture } from "../picture.js";
import { type MultiEdges, multiEdges } from "./multi-edges.js";

export interface BridgeVariables extends MultiEdges {
  readonly pairs: readonly Span[];
}

const NO_MARK = /* @__PURE__ */ new Choice<string>([], []);
const SIGNS = { across: ["═", "─"], down: ["║", "│"], either: ["═", "─", "║", "│"] };

/** Up to two bridges on each span between the cells whose entry is not `null`, and their picture. */
export function bridgeVariables(
  model: Model,
  size: Size,
  islands: Grid<unknown>,
): { bridges: BridgeVariables; picture: Picture } {
  const pairs = spansBetween(size, islands);
  const bridges = { ...multiEdges(model, size, pairs, { most: 2, line: "bridge", node: "island" }), pairs };
  const joins = new Array<Literal>(edgeSlots(size)).fill(FALSE);
  const cells = new Array<Choice<string>>(cellCount(size)).fill(NO_MARK);
  pairs.forEach((span, index) => {
    const [any, double] = bridges.atLeast[index];
    const own = new Choice(span.isVertical ? SIGNS.down : SIGNS.across, [double, model.and([any, not(double)])]);
    for (const edge of span.edges) joins[edge] = any;
    for (const cell of cellsShowing(span)) {
      const [across, down] = span.isVertical ? [cells[cell], own] : [own, cells[cell]];
      if (cells[cell] === NO_MARK) cells[cell] = own;
      else if (cell !== span.from) cells[cell] = new Choice(SIGNS.either, [...across.literals, ...down.literals]);
      else cells[cell] = bothWays(model, [not(joins[2 * cell]), across], [not(any), down]);
    }
  });
  return { bridges, picture: { cells, joins } };
}

/** The mark of an island with others next to it both right and below. Each way is the literal for none, and the other marks. */
function bothWays(model: Model, ...ways: [Literal, Choice<string>][]): Choice<string> {
  const [across, down] = ways.map(([none, { literals }]) => [none, ...literals.toReversed()]);
  return new Choice(
    across.flatMap((_, right) => down.map((_, below) => bridgeSign(right, below))).slice(1),
    across
      .flatMap((right) => down.map((below) => [right, below]))
      .slice(1)
      .map((both) => model.and(both)),
  );
}

/** No two bridges cross. Hints take that for granted. */
export function forbidCrossing(model: Model, { board, pairs, atLeast }: BridgeVariables): void {
  const taken = new Array<Literal>(cellCount(board)).fill(FALSE);
  pairs.forEach(({ over }, index) => {
    for (const cell of over) {
      const other = taken[cell];
      taken[cell] = atLeast[index][0];
      if (other === FALSE) continue;
      model.instance(
        () => model.teaching.loops.crossingBridgeWords(board, cell),
        () => model.implies(other, not(atLeast[index][0])),
      );
    }
  });
}
