import { type Cell, cellsWhere, makeGrid } from "@gp/grid";
import { PuzzleError } from "../text/errors.js";
import { signs } from "../text/notation.js";
import { type Section, wholeText } from "../text/sections.js";
import { cellsField } from "./entry-fields.js";
import type { Field } from "./field.js";

const QUOTE_MARK = /^\s*[|>] ?/;
const tints = cellsField(signs({ "#": ["x", "■"] }));

const otherField = <T>(field: Omit<Field<T | undefined>, "shape">): Field<unknown> =>
  ({ shape: { kind: "other" }, ...field }) as Field<unknown>;

/** What a booklet prints with a puzzle. `tidy` reads a file of the same genre, and prints it in the clean form. */
export const extraFields = (tidy: (text: string) => string): [string, Field<unknown>][] => [
  [
    "note",
    otherField<string>({
      readings: (section) => [{ value: () => wholeText(section, true).text.replace(/\s+/g, " ") || undefined }],
      write: (note) => note?.replace(/\s+/g, " "),
    }),
  ],
  [
    "decoration",
    otherField<readonly Cell[]>({
      readings: (section) =>
        tints.readings(section).map((each) => ({ ...each, value: (size) => cellsWhere(each.value(size), Boolean) })),
      write: (cells, size) =>
        cells?.length
          ? tints.write(
              makeGrid(size, (cell) => (cells.includes(cell) ? "#" : null)),
              size,
            )
          : undefined,
    }),
  ],
  [
    "example",
    otherField<string>({
      readings: (section) => [{ value: () => readQuoted(section, tidy) }],
      write: (text) => text?.trimEnd().replace(/^/gm, "| "),
    }),
  ],
];

/** The lines of an example are quoted, or its fields would pass for the puzzle's own. */
function readQuoted(section: Section, tidy: (text: string) => string): string {
  const lines = section.lines.filter(({ text }) => text.trim() !== "");
  const bare = lines.length === 0 ? section : lines.find(({ text }) => !QUOTE_MARK.test(text));
  if (bare) throw new PuzzleError('expected a puzzle with "|" before each of its lines', bare);
  try {
    return tidy(lines.map(({ typed }) => typed.replace(QUOTE_MARK, "")).join("\n"));
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const { line, column, text } = lines[error.line - 1] ?? lines[0];
    const skipped = QUOTE_MARK.exec(text)?.[0].length ?? 0;
    throw new PuzzleError(`in the example: ${error.message}`, { line, column: column + skipped + error.column - 1 });
  }
}
