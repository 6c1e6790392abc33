import widthOf from "string-width";

/** Lines of cells in aligned columns. Cells may be coloured, or in wide characters. */
export function table(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(row[column] ?? "")), 0),
  );
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell + " ".repeat(widths[column] - widthOf(cell)))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
