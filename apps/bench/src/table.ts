/** Three significant digits, without an exponent. */
export function figure(value: number, unit = ""): string {
  return Number.isFinite(value)
    ? `${Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 })}${unit}`
    : "";
}

/** A Markdown table that also reads well in a terminal. */
export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = head.map((title, column) => Math.max(3, title.length, ...rows.map((row) => row[column].length)));
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, column) => (column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]))).join(" | ")} |`;
  const rule = widths.map((width, column) => (column === 0 ? "-".repeat(width) : `${"-".repeat(width - 1)}:`));
  return `${[head, rule, ...rows].map(line).join("\n")}\n`;
}
