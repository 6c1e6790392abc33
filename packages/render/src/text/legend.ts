import { type Legend, type LegendEntry, plainEntry } from "@gp/genre/rules";
import { boundsOf, times } from "@gp/grid";
import { widthOf } from "../characters.js";
import { Canvas, type Paint } from "./canvas.js";
import { spellSymbol } from "./labels.js";

const GAP = 2;

function linesOf(given: LegendEntry): string[] {
  const entry = plainEntry(given);
  if (entry.kind === "text") return [entry.text];
  if (entry.kind === "symbol") return [spellSymbol(entry)];
  if (entry.kind === "capsule") return [`(${entry.label})`];
  const { rows, columns } = boundsOf(entry.parts.map(({ at }) => at));
  const signAt = (row: number, column: number): string =>
    entry.parts.some(({ at }) => at.row === row && at.column === column) ? "■" : " ";
  return times(rows, (row) => times(columns, (column) => signAt(row, column)).join(""));
}

/** The title, then the entries side by side, wrapped at `width`. */
export function printLegend({ title, entries }: Legend, width: number, paint: Paint): string[] {
  const canvas = new Canvas();
  canvas.write(0, 0, `${title}:`, "faint");
  const indent = canvas.right + 1;
  let [x, y, bottom] = [indent, 0, 1];
  for (const lines of entries.map(linesOf)) {
    const entryWidth = widthOf(lines[0]);
    if (x > indent && x + entryWidth > width) [x, y] = [indent, bottom];
    for (const [line, text] of lines.entries()) canvas.write(x, y + line, text, "given");
    x += entryWidth + GAP;
    bottom = Math.max(bottom, y + lines.length);
  }
  return canvas.print(paint);
}
