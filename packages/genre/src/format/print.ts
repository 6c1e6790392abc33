import type { RulesDefinition, Sheet } from "../contract.js";
import type { Puzzle } from "../puzzle.js";
import { TEXT_FIELDS, writeAnswerCells, writeAnswerRows } from "./fields/common.js";
import { extraFields } from "./fields/extras.js";
import type { Field } from "./fields/field.js";
import { fieldName } from "./text/names.js";

export const propertyOf = (puzzle: Puzzle, property: string): unknown =>
  (puzzle as unknown as Record<string, unknown>)[property];

/** The name and the text of each field that a sheet has, in the clean form. */
export function printedFields<P extends Puzzle, S>(
  { id, solution: kind }: RulesDefinition<P, S>,
  fields: ReadonlyMap<string, Field<unknown>>,
  { puzzle, solution, answer, progress }: Sheet<P, S>,
): (readonly [string, string])[] {
  const showsSize = fields.has("grid") || fields.has("regions");
  const all: (readonly [string, string | undefined])[] = [
    ["genre", id],
    ...TEXT_FIELDS.map((name) => [name, puzzle[name]?.replace(/\s+/g, " ")] as const),
    ["rows", showsSize ? undefined : `${puzzle.rows}`],
    ["columns", showsSize ? undefined : `${puzzle.columns}`],
    ...[...fields].map(
      ([property, field]) => [fieldName(property), field.write(propertyOf(puzzle, property), puzzle)] as const,
    ),
    ["answer-rows", writeAnswerRows(puzzle)],
    ["answer-cells", writeAnswerCells(puzzle)],
    ["progress", progress && kind.writeProgress(progress, puzzle)],
    ["solution", solution === undefined ? undefined : kind.write(solution, puzzle)],
    ["answer", answer],
    ...extraFields(String).flatMap(([name, { write }]) =>
      fields.has(name) ? [] : [[name, write(propertyOf(puzzle, name), puzzle)] as const],
    ),
  ];
  return all.filter((entry): entry is readonly [string, string] => entry[1] !== undefined);
}

export function printField([name, text]: readonly [string, string]): string {
  if (!text.includes("\n")) return `${`${name}: ${text.trim()}`.trimEnd()}\n`;
  return `${name}:\n${text.replace(/^/gm, "  ")}\n`;
}
