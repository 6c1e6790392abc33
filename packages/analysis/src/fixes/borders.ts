import { type Genre, type Puzzle, PuzzleError } from "@gp/genre";
import { type Cell, handOvers, neighbours, type Regions, reachFrom } from "@gp/grid";
import { OutOfTime } from "@gp/solver";
import { differences } from "../differences.js";
import { timeLeft } from "../time.js";
import type { Aim } from "./aim.js";
import { type BorderMove, MOST_SUGGESTIONS, type Suggestion } from "./suggestion.js";

const MOST_SINGLE_MOVES_TRIED = 300;
const MOST_MOVES = 8;
const MOST_TARGETS = 4;
/** Counting further would take longer than it is worth, to choose between two moves. */
const MOST_COUNTED = 30;

/** Looks for cells to hand to the next region, so that only one solution is left. */
export class BorderSearch<P extends Puzzle, S> {
  readonly found: Suggestion<P, S>[] = [];

  /** `property` is the field that holds the regions. */
  constructor(
    private readonly genre: Genre<P, S>,
    private readonly puzzle: P,
    private readonly property: keyof P,
    private readonly aim: Aim<P, S>,
    private readonly deadline: number,
  ) {}

  /** `open` holds the cells in which the solutions differ. */
  run(open: readonly Cell[]): void {
    const { puzzle, aim, found } = this;
    const near = new Set([...open, ...reachFrom(puzzle, open, undefined, 1)]);
    let tried = 0;
    for (const { move, moved } of this.movesOf(puzzle, near)) {
      const result = this.solve(moved);
      if (result.status === "unique" && aim.accepts(result.solution))
        found.push({ clues: [], moves: [move], puzzle: moved, solution: result.solution });
      if (found.length === MOST_SUGGESTIONS || ++tried === MOST_SINGLE_MOVES_TRIED) break;
    }
    if (found.length === 0) for (const target of aim.samples.slice(0, MOST_TARGETS)) this.narrowTo(target);
  }

  private solve(puzzle: P) {
    const result = this.genre.solve(puzzle, timeLeft(this.deadline));
    if (result.status === "timeout") throw new OutOfTime();
    return result;
  }

  private *movesOf(puzzle: P, cells: Iterable<Cell>): Iterable<{ move: BorderMove; moved: P }> {
    for (const cell of cells) {
      for (const regions of handOvers(puzzle, puzzle[this.property] as Regions, cell)) {
        const moved = { ...puzzle, [this.property]: regions };
        const towards = neighbours(puzzle)[cell].find((other) => regions[other] === regions[cell]);
        if (towards !== undefined && this.isPuzzle(moved)) yield { move: { cell, towards }, moved };
      }
    }
  }

  /** A genre may ask more of its regions, such as that each is a domino. */
  private isPuzzle(puzzle: P): boolean {
    try {
      this.genre.check(puzzle);
      return true;
    } catch (error) {
      if (error instanceof PuzzleError) return false;
      throw error;
    }
  }

  /** The moves that keep the target and spoil the rival. Where no cell can go at once, a neighbour first clears its way. */
  private spoiling(puzzle: P, target: S, rival: S): { moves: BorderMove[]; moved: P }[] {
    const { genre } = this;
    const doubts = differences(genre, puzzle, target, rival);
    const keeping = (from: P, cells: readonly Cell[]) =>
      [...this.movesOf(from, cells)].filter(({ moved }) => genre.validate(moved, target).length === 0);
    const after = (from: P, made: readonly BorderMove[]) =>
      keeping(from, doubts)
        .filter(({ moved }) => genre.validate(moved, rival).length > 0)
        .map(({ move, moved }) => ({ moves: [...made, move], moved }));
    const atOnce = after(puzzle, []);
    if (atOnce.length > 0) return atOnce;
    return keeping(puzzle, reachFrom(puzzle, doubts, undefined, 1)).flatMap(({ move, moved }) => {
      if (Date.now() > this.deadline) throw new OutOfTime();
      return after(moved, [move]);
    });
  }

  /** Makes one move after another that keeps the target, spoils a rival, and leaves the fewest solutions. */
  private narrowTo(target: S): void {
    const { genre } = this;
    const moves: BorderMove[] = [];
    for (let { puzzle } = this; moves.length <= MOST_MOVES; ) {
      const result = this.solve(puzzle);
      if (result.status !== "multiple") {
        this.found.push({ clues: [], moves, puzzle, solution: target });
        return;
      }
      const isTarget = differences(genre, puzzle, target, result.solution).length === 0;
      const rival = isTarget ? result.other : result.solution;
      const [best] = this.spoiling(puzzle, target, rival)
        .map((each) => ({ ...each, ...genre.count(each.moved, { limit: MOST_COUNTED, ...timeLeft(this.deadline) }) }))
        .sort((one, other) => one.count - other.count);
      if (!best) return;
      moves.push(...best.moves);
      puzzle = best.moved;
    }
  }
}
