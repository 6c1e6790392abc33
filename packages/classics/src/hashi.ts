import {
  bridgeSolution,
  checkBridges,
  checkIslandsConnected,
  defineGenre,
  defineRules,
  drawEach,
  type Genre,
  openEntries,
  type Puzzle,
  plural,
  rowKey,
  standingField,
  symbolIn,
  type Variables,
  wholeNumber,
} from "@gp/genre";
import {
  type Bridges,
  bridgeEnds,
  bridgesOn,
  cellName,
  cellsWhere,
  type Grid,
  randomBridges,
  recountBridge,
  type Span,
  spansBetween,
} from "@gp/grid";
import { type BridgeVariables, bridgeVariables, forbidCrossing, requireDegree, requireLinkedUp } from "@gp/solver";

export interface Hashi extends Puzzle {
  readonly grid: Grid<number | "?" | null>;
}

/** For each cell, the bridges that end at it. */
function totalsOf(spans: readonly Span[], bridges: Bridges): number[] {
  const totals = bridges.map(() => 0);
  for (const span of spans) {
    const count = bridgesOn(bridges, span);
    totals[span.from] += count;
    totals[span.to] += count;
  }
  return totals;
}

const rules = defineRules<Hashi, Bridges>({
  id: "hashi",
  name: "Hashi",
  aliases: ["hashiwokakero", "bridges"],
  rules: {
    straight:
      "Up to two straight bridges join two islands in a row or a column. Bridges cross no island and no other bridge.",
    number: "An island has as many bridges as its number says.",
    connected: "The bridges connect all islands.",
  },
  inherent: ["straight"],
  example: `\
genre: hashi
grid:
  2 . . 4 . 4 .
  . . . . . . 2
  4 . 1 . . 3 .
  . 1 . 4 . . .
  . . . . . . .
  4 . 2 . . 1 .
  . 2 . 6 . . 4
answer-rows: 1 4
solution:
  . ─ ─ . ═ . .
  │ . . │ . ║ .
  . ─ . │ . . ║
  ║ . ─ . . │ ║
  ║ . . ║ . │ ║
  . ═ . ║ . . ║
  . . ═ . ═ ═ .
answer: 120, 10
`,
  fields: { grid: standingField(wholeNumber({ min: 1, max: 8 })) },
  solution: bridgeSolution,
  key: rowKey({
    enter: "for each island, left to right, the number of its bridges that go right, or 0 if there is no island",
    spell(puzzle, bridges) {
      const across = spansBetween(puzzle, puzzle.grid).filter(({ isVertical }) => !isVertical);
      const counts = new Map(across.map((span) => [span.from, bridgesOn(bridges, span)]));
      return (row) => row.map((cell) => (puzzle.grid[cell] ? (counts.get(cell) ?? 0) : "")).join("") || "0";
    },
  }),
  *validate(puzzle, bridges) {
    const spans = spansBetween(puzzle, puzzle.grid);
    const totals = totalsOf(spans, bridges);
    yield* checkBridges(puzzle, spans, bridges);
    for (const cell of cellsWhere(
      puzzle.grid,
      (number, cell) => typeof number === "number" && number !== totals[cell],
    )) {
      const message = `The ${puzzle.grid[cell]} at ${cellName(puzzle, cell)} has ${plural(totals[cell], "bridge")}.`;
      yield { rule: "number", message, cells: [cell] };
    }
    yield* checkIslandsConnected(puzzle.grid, spans, bridges);
  },
  draw: (puzzle) => ({
    gridLines: "none",
    items: drawEach(puzzle.grid, (number, cell) =>
      symbolIn(puzzle, cell, "white-circle", number === "?" ? undefined : number),
    ),
  }),
  cluesOf: (puzzle, bridges) => ({
    grid: totalsOf(spansBetween(puzzle, puzzle.grid), bridges).map(
      (total, cell) => puzzle.grid[cell] && (total || "?"),
    ),
  }),
});

export const hashi: Genre<Hashi, Bridges, Variables & { readonly bridges: BridgeVariables }> = defineGenre(rules, {
  build(model, puzzle) {
    const { bridges, picture } = bridgeVariables(model, puzzle, puzzle.grid);
    model.rule("straight", () => forbidCrossing(model, bridges));
    model.rule("number", () =>
      model.clues("grid", puzzle.grid, (number, cell) => number !== "?" && requireDegree(model, bridges, cell, number)),
    );
    model.rule("connected", () => requireLinkedUp(model, bridges, cellsWhere(puzzle.grid, Boolean)));
    return { bridges, picture };
  },
  generator: {
    size: { rows: 11, columns: 11 },
    conventions: { shown: ["grid"] },
    standing: { layoutAt: openEntries, homesIn: (bridges, size) => bridgeEnds(size, bridges).map((cell) => [cell]) },
    refuse: ({ rows, columns }) => (Math.max(rows, columns) < 3 ? "a bridge needs three cells in a line" : undefined),
    draft({ size, random, blank }) {
      const { islands, bridges } = randomBridges(size, random);
      return bridges.some((sign) => sign !== ".") ? { puzzle: blank({ grid: islands }), solution: bridges } : undefined;
    },
    mend: ({ puzzle: { grid }, solution }, rival, { size, random, blank }) => ({
      puzzle: blank({ grid: grid.map((island) => island && "?") }),
      solution: recountBridge(size, grid, solution, rival, random),
    }),
  },
});
