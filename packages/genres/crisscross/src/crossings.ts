import { type Cell, columnsOf, type Grid, type Line, neighbours, type Random, rowsOf, type Size } from "@gp/grid";

/** The characters written so far, and `#` in all other cells. */
type Board = Grid<string>;

/** A word in a place where it could be written. */
export interface Entry {
  readonly characters: readonly string[];
  readonly cells: Line;
  readonly crossings: number;
}

/** By character: the places where it is written, each in a line along which no word runs through it yet. */
type Openings = Map<string, { line: Line; place: number }[]>;

const isFree = (board: Board, cell: Cell | undefined): boolean => cell === undefined || board[cell] === "#";

export function openingsOn(size: Size, board: Board, random: Random): Openings {
  const openings: Openings = new Map();
  for (const line of random.shuffled([...rowsOf(size), ...columnsOf(size)])) {
    line.forEach((cell, place) => {
      if (isFree(board, cell) || !isFree(board, line[place - 1]) || !isFree(board, line[place + 1])) return;
      if (!openings.has(board[cell])) openings.set(board[cell], []);
      openings.get(board[cell])?.push({ line, place });
    });
  }
  return openings;
}

/** The places where a word would cross others, and touch them in no other way. */
export function crossingEntries(size: Size, board: Board, openings: Openings, characters: readonly string[]): Entry[] {
  const adjacent = neighbours(size);
  const fitsAt = (line: Line, place: number, character: string): boolean => {
    const cell = line[place];
    if (!isFree(board, cell)) return board[cell] === character && isFree(board, line[place - 1]);
    return adjacent[cell].every(
      (other) => other === line[place - 1] || other === line[place + 1] || isFree(board, other),
    );
  };
  const entries: Entry[] = [];
  characters.forEach((shared, offset) => {
    for (const { line, place } of openings.get(shared) ?? []) {
      const start = place - offset;
      const end = start + characters.length;
      if (start < 0 || end > line.length || !isFree(board, line[start - 1]) || !isFree(board, line[end])) continue;
      if (!characters.every((character, index) => fitsAt(line, start + index, character))) continue;
      const cells = line.slice(start, end);
      entries.push({ characters, cells, crossings: cells.filter((cell) => !isFree(board, cell)).length });
    }
  });
  return entries;
}
