import { PuzzleError, START } from "./errors.js";
import { MAX_PUZZLE_BYTES } from "./limits.js";
import { nameKey } from "./names.js";
import { type Section, sectionOf, unknownField, type Vocabulary } from "./sections.js";

/** More lines than any text has. Each supplied field is numbered from a multiple of it, so a line tells its field. */
const LINES_APART = 2 * MAX_PUZZLE_BYTES;

/** Adds the supplied fields that the text lacks, and reads. A fault in one of them names it, as it has no place. */
export function readWithSupplied<T>(
  sections: Map<string, Section>,
  supplied: Readonly<Record<string, string>>,
  { byKey, names }: Vocabulary,
  read: (sections: ReadonlyMap<string, Section>) => T,
): T {
  const entries = Object.entries(supplied);
  try {
    entries.forEach(([typed, value], index) => {
      const line = (index + 1) * LINES_APART;
      const name = byKey.get(nameKey(typed));
      if (!name) throw unknownField({ text: typed, line, column: 1 }, names);
      if (!sections.has(name)) sections.set(name, sectionOf(name, value, line));
    });
    return read(sections);
  } catch (error) {
    if (!(error instanceof PuzzleError) || error.line < LINES_APART) throw error;
    const [typed, value] = entries[Math.floor(error.line / LINES_APART) - 1];
    const name = byKey.get(nameKey(typed));
    const row = value.includes("\n") ? `, row ${(error.line % LINES_APART) + 1}` : "";
    const namesItself = !name || error.message.includes(`"${name}"`);
    throw new PuzzleError(namesItself ? error.message : `in "${name}"${row}: ${error.message}`, START, typed);
  }
}
