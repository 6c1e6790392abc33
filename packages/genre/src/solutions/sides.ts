import {
  type Cell,
  cellsBeside,
  cellsWhere,
  corners,
  type Edge,
  edgeBetween,
  edgeEnds,
  edgeSlots,
  edgeStart,
  edges,
  type Loop,
  loopEdges,
  loopFromEdges,
  makeGrid,
  nameCells,
  type Point,
  pointOf,
  rim,
  runsDown,
  type Size,
  sidePlaces,
} from "@gp/grid";
import { listed, PuzzleError } from "../format/text/errors.js";
import { orEmpty, signs } from "../format/text/notation.js";
import { readTableOfSize, writeTable } from "../format/text/tables.js";
import type { Puzzle } from "../puzzle.js";
import type { SceneItem } from "../scene/scene.js";
import { type Marks, noJoins, type SolutionKind } from "./kind.js";
import { PIECES } from "./loop.js";
import { readJoinProgress, writeProgress } from "./progress.js";

/** The mark of a cell on the rim where the loop runs along the frame. Where it does not, the mark is a dot. */
const FRAMED = "#";

/** The edges of the grid's corners that the marks say the loop runs along, or say that it does not. */
function sidesThat(size: Size, { cells, joins }: Marks, isDrawn: boolean): Edge[] {
  const onFrame = isDrawn ? FRAMED : ".";
  return sidePlaces(size)
    .filter(({ cell, border }) => (border === undefined ? cells[cell] === onFrame : joins[border] === !isDrawn))
    .map(({ side }) => side);
}

function endsOf(size: Size, side: Edge): Point[] {
  const ends = edgeEnds(corners(size), side).map((corner) => pointOf(corners(size), corner));
  return ends.map(({ row, column }) => ({ row: row - 0.5, column: column - 0.5 }));
}

function drawSide(size: Size, side: Edge): SceneItem {
  const [one, other] = cellsBeside(size, side);
  if (one !== undefined && other !== undefined) return { kind: "border", edge: edgeBetween(size, one, other) };
  const [from, to] = endsOf(size, side);
  return { kind: "line", from, to };
}

function drawCross(size: Size, side: Edge): SceneItem {
  const [from, to] = endsOf(size, side);
  const at = { row: (from.row + to.row) / 2, column: (from.column + to.column) / 2 };
  return { kind: "symbol", at, symbol: "cross", shape: { form: "cross", outline: "m-3-3l6 6m0-6l-6 6" } };
}

/** `below r1c1 and r1c2`, `right of r2c3`, `along the frame at r1c1`. */
function describeSides(size: Size, { cells, joins }: Marks, isDrawn: boolean, conjunction: string): string[] {
  const inner = edges(size).filter((edge) => joins[edge] === !isDrawn);
  const places: [string, Cell[]][] = [
    ["below", inner.filter(runsDown).map(edgeStart)],
    ["right of", inner.filter((edge) => !runsDown(edge)).map(edgeStart)],
    ["along the frame at", cellsWhere(cells, (mark) => mark === (isDrawn ? FRAMED : "."))],
  ];
  return places.flatMap(([where, own]) => (own.length > 0 ? `${where} ${nameCells(size, own, conjunction)}` : []));
}

/**
 * A loop along the grid lines, written as a loop through the corners of the cells. As marks, it is the borders between
 * cells, and a mark in each cell on the rim for its stretch of the frame.
 */
export const sideLoopSolution: SolutionKind<Puzzle, Loop> = {
  input: "borders",
  gesture: "sides",
  boardOf: corners,
  palette: () => [],
  read: (section, puzzle) => readTableOfSize(section, orEmpty(signs(PIECES), "."), corners(puzzle)).values,
  write: (loop, puzzle) => writeTable(corners(puzzle), loop),
  toMarks(loop, puzzle) {
    const cells = makeGrid<string | null>(puzzle, () => null);
    const joins = noJoins(puzzle);
    for (const cell of rim(puzzle)) cells[cell] = ".";
    for (const edge of edges(puzzle)) joins[edge] = true;
    const drawn = new Set(loopEdges(corners(puzzle), loop));
    for (const { cell, border } of sidePlaces(puzzle).filter(({ side }) => drawn.has(side))) {
      if (border === undefined) cells[cell] = FRAMED;
      else joins[border] = false;
    }
    return { cells, joins };
  },
  fromMarks(marks, puzzle) {
    const isDrawn = new Array<boolean>(edgeSlots(corners(puzzle))).fill(false);
    for (const side of sidesThat(puzzle, marks, true)) isDrawn[side] = true;
    return loopFromEdges(corners(puzzle), (side) => isDrawn[side]);
  },
  readProgress(section, puzzle) {
    const { marks, joins } = readJoinProgress(section, puzzle, orEmpty(signs({ [FRAMED]: [] }), "."), () => []);
    if (marks.some((mark, cell) => mark !== null && !rim(puzzle).includes(cell)))
      throw new PuzzleError('only a cell on the rim has a mark: write "?" in the others', section);
    return { cells: marks, joins };
  },
  writeProgress: ({ cells, joins }, puzzle) => writeProgress(puzzle, cells, joins),
  draw: (marks, puzzle) => sidesThat(puzzle, marks, true).map((side) => drawSide(puzzle, side)),
  drawNotes: (marks, puzzle) => sidesThat(puzzle, marks, false).map((side) => drawCross(puzzle, side)),
  describe: (mark) => (mark === FRAMED ? "is inside the loop" : "is outside the loop"),
  describeAll(marks, puzzle) {
    const drawn = listed(describeSides(puzzle, marks, true, "and"));
    const crossed = listed(describeSides(puzzle, marks, false, "or"), "or");
    if (!drawn) return `the loop does not run ${crossed}`;
    return `the loop runs ${drawn}${crossed && `, but not ${crossed}`}`;
  },
};
