import {
  type Bridges,
  bridgesIn,
  bridgesOn,
  cellName,
  cellsShowing,
  DIRECTIONS,
  edges,
  type Grid,
  layBridges,
  pointOf,
  type Size,
  type Span,
  spansBetween,
} from "@gp/grid";
import { listed } from "../format/text/errors.js";
import { orEmpty, signs } from "../format/text/notation.js";
import { readTableOfSize, writeTable } from "../format/text/tables.js";
import type { Puzzle } from "../puzzle.js";
import type { SceneItem } from "../scene/scene.js";
import { type Marks, noJoins, type SolutionKind } from "./kind.js";
import { readJoinProgress, writeProgress } from "./progress.js";

/** A puzzle with an island wherever its grid has an entry. */
export interface IslandPuzzle extends Puzzle {
  readonly grid: Grid<unknown>;
}

const notation = /* @__PURE__ */ orEmpty(
  /* @__PURE__ */ signs({ "─": ["-"], "═": ["="], "│": ["|"], "║": ["H", "‖"], "┌": [], "╒": [], "╓": [], "╔": [] }),
  ".",
);

const spansOf = (puzzle: IslandPuzzle): Span[] => spansBetween(puzzle, puzzle.grid);

/** What the marks say of a span: its number of bridges, `some` for at least one, or `undefined` for nothing. */
export function markedBridges({ cells, joins }: Marks, span: Span): number | "some" | undefined {
  for (const cell of cellsShowing(span)) {
    const count = cells[cell] === null ? 0 : bridgesIn(`${cells[cell]}`, span.isVertical);
    if (count > 0) return count;
  }
  if (span.edges.some((edge) => joins[edge])) return "some";
  return span.edges.some((edge) => joins[edge] === false) ? 0 : undefined;
}

function countOn(marks: Marks, span: Span): number {
  const marked = markedBridges(marks, span);
  return marked === "some" ? 1 : (marked ?? 0);
}

function drawSpan(size: Size, span: Span, count: number): SceneItem[] {
  const [from, to] = [span.from, span.to].map((cell) => pointOf(size, cell));
  return count === 0 ? [] : [{ kind: "line", from, to, isDouble: count === 2 }];
}

/** The words for some spans that are marked alike, one and several. */
const PHRASES = [
  [2, "a double bridge joins", "double bridges join"],
  ["some", "a bridge joins", "bridges join"],
  [1, "just one bridge joins", "single bridges join"],
  [0, "no bridge joins", "no bridge joins"],
] as const;

/** `r3c3 to r1c3 and r3c5` where they share an island, or else `r3c3 to r1c3, and r2c2 to r2c5`. */
function nameSpans(size: Size, spans: readonly Span[], conjunction: string): string {
  const hub = [spans[0].from, spans[0].to].find((end) => spans.every(({ from, to }) => from === end || to === end));
  if (hub === undefined)
    return spans.map(({ from, to }) => `${cellName(size, from)} to ${cellName(size, to)}`).join(`, ${conjunction} `);
  const others = spans.map(({ from, to }) => cellName(size, from === hub ? to : from));
  return `${cellName(size, hub)} to ${listed(others, conjunction)}`;
}

/**
 * Straight bridges between islands, up to two side by side. As marks, a join says that there is at least one, and the
 * signs in the cells say just how many. A cell with no bridge needs no mark.
 */
export const bridgeSolution: SolutionKind<IslandPuzzle, Bridges> = {
  input: "loop",
  gesture: "bridges",
  palette: () => [],
  read: (section, puzzle) => readTableOfSize(section, notation, puzzle).values,
  write: (bridges, puzzle) => writeTable(puzzle, bridges),
  toMarks(bridges, puzzle) {
    const joins = noJoins(puzzle);
    for (const edge of edges(puzzle)) joins[edge] = false;
    for (const span of spansOf(puzzle)) for (const edge of span.edges) joins[edge] = bridgesOn(bridges, span) > 0;
    return { cells: bridges.map((sign) => (sign === "." ? null : sign)), joins };
  },
  fromMarks: (marks, puzzle) => layBridges(puzzle, spansOf(puzzle), (span) => countOn(marks, span)),
  readProgress(section, puzzle) {
    const { marks, joins } = readJoinProgress(section, puzzle, notation, (signs, cell) =>
      signs[cell] === "." && puzzle.grid[cell] === null ? DIRECTIONS.map((direction) => [direction, false]) : [],
    );
    return { cells: marks.map((sign) => (sign === "." ? null : sign)), joins };
  },
  writeProgress: ({ cells, joins }, puzzle) => writeProgress(puzzle, cells, joins),
  draw: (marks, puzzle) => spansOf(puzzle).flatMap((span) => drawSpan(puzzle, span, countOn(marks, span))),
  drawNotes(marks, puzzle) {
    const spans = spansOf(puzzle);
    const covered = new Set(spans.flatMap((span) => (countOn(marks, span) > 0 ? span.over : [])));
    // A span that a bridge crosses is plainly closed.
    return spans
      .filter((span) => markedBridges(marks, span) === 0 && !span.over.some((cell) => covered.has(cell)))
      .map((span) => ({ kind: "no-link", edge: span.edges[(span.edges.length - 1) >> 1] }));
  },
  describe: (mark) =>
    `${"─│═║".includes(`${mark}`) ? `carries a ${"─│".includes(`${mark}`) ? "single" : "double"} bridge` : `starts the bridges ${mark}`}`,
  describeAll(marks, puzzle) {
    const clauses = PHRASES.flatMap(([marked, one, several]) => {
      const alike = spansOf(puzzle).filter((span) => markedBridges(marks, span) === marked);
      return alike.length === 0
        ? []
        : `${alike.length > 1 ? several : one} ${nameSpans(puzzle, alike, marked === 0 ? "or" : "and")}`;
    });
    return clauses.join(", and ");
  },
};
