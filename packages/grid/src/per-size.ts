import { type Board, WiredBoard } from "./board.js";

const CELLS_KEPT = 50_000;

/** Remembers a table that depends on the board alone. Memory is bounded, however many sizes go by. */
export function perSize<T>(build: (board: Board) => T): (board: Board) => T {
  const tables = new Map<number | Board, T>();
  let cellsKept = 0;
  return (board) => {
    const { rows, columns } = board;
    const isWired = board instanceof WiredBoard;
    const key = isWired ? board : rows * 32_768 + columns;
    let table = tables.get(key);
    if (table === undefined) {
      if (cellsKept > CELLS_KEPT) {
        tables.clear();
        cellsKept = 0;
      }
      table = build(isWired ? board : { rows, columns });
      tables.set(key, table);
      cellsKept += rows * columns;
    }
    return table;
  };
}
