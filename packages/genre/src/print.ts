import type { RulesDefinition, Sheet } from "./contract.js";
import { TEXT_FIELDS, writeAnswerCells, writeAnswerRows } from "./fields/common.js";
import type { Field } from "./fields/field.js";
import type { Puzzle } from "./puzzle.js";
import { fieldName } from "./text/names.js";

export const propertyOf = (puzzle: Puzzle, property: string): unknown =>
  (puzzle as unknown as Record<string, unknown>)[property];

function writeField(name: string, value: string | undefined): string {
  if (value === undefined) return "";
  if (!value.includes("\n")) return `${`${name}: ${value.trim()}`.trimEnd()}\n`;
  return `${name}:\n${value.replace(/^/gm, "  ")}\n`;
}

/** Writes a file in the clean form. */
export function printSheet<P extends Puzzle, S>(
  { id, solution: kind }: RulesDefinition<P, S>,
  fields: ReadonlyMap<string, Field<unknown>>,
  { puzzle, solution, answer, progress }: Sheet<P, S>,
): string {
  const showsSize = fields.has("grid") || fields.has("regions");
  return [
    writeField("genre", id),
    ...TEXT_FIELDS.map((name) => writeField(name, puzzle[name]?.replace(/\s+/g, " "))),
    ...(showsSize ? [] : [writeField("rows", `${puzzle.rows}`), writeField("columns", `${puzzle.columns}`)]),
    ...[...fields].map(([property, field]) =>
      writeField(fieldName(property), field.write(propertyOf(puzzle, property), puzzle)),
    ),
    writeField("answer-rows", writeAnswerRows(puzzle)),
    writeField("answer-cells", writeAnswerCells(puzzle)),
    writeField("progress", progress && kind.writeProgress(progress, puzzle)),
    writeField("solution", solution === undefined ? undefined : kind.write(solution, puzzle)),
    writeField("answer", answer),
  ].join("");
}
