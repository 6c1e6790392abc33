import type { Size } from "./cells.js";

const CELLS_KEPT = 50_000;

/** Remembers a table that depends on the size alone. Memory is bounded, however many sizes go by. */
export function perSize<T>(build: (size: Size) => T): (size: Size) => T {
  const tables = new Map<number, T>();
  let cellsKept = 0;
  return ({ rows, columns }) => {
    const key = rows * 32_768 + columns;
    let table = tables.get(key);
    if (table === undefined) {
      if (cellsKept > CELLS_KEPT) {
        tables.clear();
        cellsKept = 0;
      }
      table = build({ rows, columns });
      tables.set(key, table);
      cellsKept += rows * columns;
    }
    return table;
  };
}
