import { connectedGroups, type Edge, edgeBetween, edgesAround, type Grid } from "@gp/grid";
import { orEmpty, wholeNumber } from "../format/text/notation.js";
import type { Puzzle } from "../puzzle.js";
import { drawEach, textIn } from "../scene/drawing.js";
import type { SceneItem } from "../scene/scene.js";
import type { Marks, SolutionKind } from "./kind.js";
import { joinsOfEquals } from "./partition.js";
import { readJoinProgress, writeProgress } from "./progress.js";
import { type Symbols, symbolSolution } from "./symbols.js";

/** In each cell, the area of its region. */
export type Areas = Symbols<number>;

type Givens = Grid<number | null>;

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/**
 * People write numbers, or draw borders, or do some of each. Borders and unequal numbers cut the grid into pieces, and
 * an unmarked cell takes the area of its piece. A piece that holds unequal numbers is unfinished, and is left as it is.
 */
function areasFromMarks(puzzle: Puzzle, givens: Givens, borders: readonly Edge[], marks: Marks): Areas {
  const { cells } = marks;
  const joins = [...marks.joins];
  for (const edge of borders) joins[edge] ??= false;
  const around = edgesAround(puzzle);
  const areas = cells.map((mark, cell) => {
    if (typeof mark === "number") return mark;
    // A given stands in for a mark, unless the joins leave no doubt about the cell.
    return around[cell].some((edge) => joins[edge] === null) ? (givens[cell] ?? ".") : ".";
  });
  if (!areas.includes(".")) return areas;
  const isJoined = (one: number, other: number): boolean =>
    joins[edgeBetween(puzzle, one, other)] !== false &&
    (areas[one] === areas[other] || areas[one] === "." || areas[other] === ".");
  for (const piece of connectedGroups(puzzle, () => true, isJoined)) {
    const numbered = piece.filter((cell) => areas[cell] !== ".");
    if (numbered.some((cell) => areas[cell] !== areas[numbered[0]])) continue;
    for (const cell of piece) if (typeof cells[cell] !== "number") areas[cell] = piece.length;
  }
  return areas;
}

/** The grid cut into regions that are told by their areas, some of which the puzzle gives. */
export function areaSolution<P extends Puzzle>(
  givensOf: (puzzle: P) => Givens,
  bordersOf?: (puzzle: P) => readonly Edge[] | undefined,
): SolutionKind<P, Areas> {
  const notation = wholeNumber();
  const numbers = symbolSolution<P, number>({
    notation,
    // Any other area is entered by its borders.
    palette: (puzzle) =>
      [...new Set([...DIGITS, ...givensOf(puzzle).filter((given) => given !== null)])].sort(
        (one, other) => one - other,
      ),
    draw: (area, cell, puzzle) => (givensOf(puzzle)[cell] === area ? [] : textIn(puzzle, cell, area)),
  });
  return {
    ...numbers,
    input: "borders",
    toMarks: (areas, puzzle) => ({ cells: areas, joins: joinsOfEquals(puzzle, areas) }),
    fromMarks: (marks, puzzle) => areasFromMarks(puzzle, givensOf(puzzle), bordersOf?.(puzzle) ?? [], marks),
    readProgress(section, puzzle) {
      // No cell stays empty, so a dot is as undecided as a question mark.
      const { marks, joins } = readJoinProgress(section, puzzle, orEmpty(notation, null), () => []);
      return { cells: marks, joins };
    },
    writeProgress: ({ cells, joins }, puzzle) => writeProgress(puzzle, cells, joins),
    draw: (marks, puzzle) => [
      ...numbers.draw(marks, puzzle),
      ...drawEach(marks.joins, (joined, edge): SceneItem | SceneItem[] => (joined ? [] : { kind: "border", edge })),
    ],
  };
}
