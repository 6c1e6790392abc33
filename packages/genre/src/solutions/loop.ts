import {
  type Cell,
  DIRECTIONS,
  edgeFrom,
  edges,
  exitsOf,
  isOnLoop,
  type Loop,
  loopEdges,
  loopFromEdges,
  type Size,
} from "@gp/grid";
import { orEmpty, signs } from "../format/text/notation.js";
import { readTableOfSize, writeTable } from "../format/text/tables.js";
import type { Puzzle } from "../puzzle.js";
import { drawEach } from "../scene/drawing.js";
import type { SceneItem } from "../scene/scene.js";
import { type Marks, noJoins, type SolutionKind } from "./kind.js";
import { readJoinProgress, writeProgress } from "./progress.js";
import { SHADED_SPELLINGS } from "./shading.js";

export const PIECES = {
  "─": ["-", "━"],
  "│": ["|", "┃"],
  "┌": ["F", "┏", "╭"],
  "┐": ["7", "┓", "╮"],
  "└": ["L", "┗", "╰"],
  "┘": ["J", "┛", "╯"],
};

/** The mark of a cell that is on the loop, whichever way that runs. */
const ON_LOOP = "o";

/** What a genre puts in every cell that its loop leaves out. */
export interface OffLoop {
  readonly sign: string;
  readonly spellings: readonly string[];
  readonly description: string;
  /** Cells with a clue take no part, and are written `.`. */
  readonly sparesClues?: boolean;
  draw(size: Size, cell: Cell): SceneItem;
}

export function loopSolution(offLoop?: OffLoop): SolutionKind<Puzzle, Loop> {
  const off = offLoop?.sign ?? ".";
  const spellings: Record<string, readonly string[]> = offLoop ? { ...PIECES, [off]: offLoop.spellings } : PIECES;
  const notation = orEmpty(signs(spellings), ".");
  const withOnLoop = signs<string>({ ...spellings, [ON_LOOP]: [] });
  const progressNotation = offLoop && !offLoop.sparesClues ? withOnLoop : orEmpty(withOnLoop, ".");
  const markOf = (sign: string): string => (isOnLoop(sign) ? ON_LOOP : sign);
  const piecesOf = ({ joins }: Marks, size: Size): string[] => loopFromEdges(size, (edge) => joins[edge] === true);
  return {
    input: "loop",
    palette: () => [off, ON_LOOP],
    read: (section, puzzle) => readTableOfSize(section, notation, puzzle).values,
    write: (loop, puzzle) => writeTable(puzzle, loop),
    toMarks(loop, puzzle) {
      const joins = noJoins(puzzle);
      for (const edge of edges(puzzle)) joins[edge] = false;
      for (const edge of loopEdges(puzzle, loop)) joins[edge] = true;
      return { cells: loop.map(markOf), joins };
    },
    fromMarks: (marks, puzzle) =>
      piecesOf(marks, puzzle).map((piece, cell) =>
        marks.cells[cell] === off && (offLoop || piece === ".") ? off : piece,
      ),
    readProgress(section, puzzle) {
      const { marks, joins } = readJoinProgress(section, puzzle, progressNotation, (signs, cell) => {
        const sign = signs[cell];
        return sign !== null && isOnLoop(sign)
          ? DIRECTIONS.map((direction) => [direction, exitsOf(sign).includes(direction)] as const)
          : [];
      });
      return { cells: marks.map((sign) => sign && markOf(sign)), joins };
    },
    writeProgress(marks, puzzle) {
      const isSettled = (cell: Cell): boolean =>
        marks.cells[cell] === ON_LOOP &&
        DIRECTIONS.map((direction) => edgeFrom(puzzle, cell, direction)).every(
          (edge) => edge === undefined || marks.joins[edge] !== null,
        );
      const signs = piecesOf(marks, puzzle).map((piece, cell) =>
        piece !== "." && isSettled(cell) ? piece : marks.cells[cell],
      );
      return writeProgress(
        puzzle,
        signs,
        marks.joins,
        (cell, other) => isOnLoop(`${signs[cell]}`) || isOnLoop(`${signs[other]}`),
      );
    },
    draw: ({ cells, joins }, puzzle) => [
      ...drawEach(cells, (mark, cell) => (offLoop && mark === off ? offLoop.draw(puzzle, cell) : [])),
      ...drawEach(joins, (joined, edge) => (joined ? { kind: "link", edge } : [])),
    ],
    describe: (mark) =>
      mark === ON_LOOP ? "is on the loop" : offLoop && mark === off ? offLoop.description : "is off the loop",
  };
}

/** A loop with `#` in the cells that it leaves out. */
export const shadedLoopSolution = ({ sparesClues = false } = {}): SolutionKind<Puzzle, Loop> =>
  loopSolution({
    sign: "#",
    spellings: SHADED_SPELLINGS,
    description: "is shaded",
    sparesClues,
    draw: (_, cell) => ({ kind: "fill", cell, tone: "shaded" }),
  });
