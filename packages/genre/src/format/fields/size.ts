import type { Size } from "@gp/grid";
import { PuzzleError, plural, START } from "../text/errors.js";
import type { Section } from "../text/sections.js";
import type { Reading } from "./field.js";

export interface Candidates {
  readonly section: Section;
  readonly readings: readonly Reading<unknown>[];
}

interface Agreement extends Partial<Size> {
  readonly chosen: readonly Reading<unknown>[];
}

const DIMENSIONS = ["rows", "columns"] as const;

const fits = (one: Partial<Size>, other: Partial<Size>): boolean =>
  DIMENSIONS.every((dimension) => !one[dimension] || !other[dimension] || one[dimension] === other[dimension]);

const describe = ({ rows, columns, how }: Reading<unknown>): string =>
  `${rows && columns ? `${rows}×${columns}` : plural(rows ?? columns ?? 0, "item")} (${how})`;

const doubtOf = ({ chosen }: Agreement): Reading<unknown>["unlikely"] =>
  chosen.some(({ columns, unlikely }) => columns && !unlikely)
    ? undefined
    : chosen.find(({ unlikely }) => unlikely)?.unlikely;

/** Picks a reading of each field so that all agree on the size. Two ways to do so are an error, unless one is clean. */
export function agreeOnSize(
  fields: readonly Candidates[],
  notes: string[],
): { size: Size; chosen: Agreement["chosen"] } {
  let agreements: Agreement[] = [{ chosen: [] }];
  for (const field of fields) {
    const extended: Agreement[] = [];
    for (const { rows, columns, chosen } of agreements) {
      for (const reading of field.readings) {
        if (!fits({ rows, columns }, reading)) continue;
        extended.push({
          rows: rows ?? reading.rows,
          columns: columns ?? reading.columns,
          chosen: [...chosen, reading],
        });
      }
    }
    if (extended.length === 0) throw disagreement(field, agreements[0], fields);
    agreements = extended;
  }
  const likely = agreements.filter((agreement) => !doubtOf(agreement));
  if (likely.length === 0) throw doubtOf(agreements[0])?.();
  const [{ rows, columns, chosen }, rival] = likely;
  fields.forEach(({ section }, index) => {
    if (!rival || rival.chosen[index] === chosen[index]) return;
    const both = `${describe(chosen[index])}, or as ${describe(rival.chosen[index])}`;
    const advice = 'state "rows" and "columns" to choose';
    if (!chosen[index].wins) throw new PuzzleError(`"${section.name}" can be read as ${both}: ${advice}`, section);
    notes.push(
      `"${section.name}" was read as ${describe(chosen[index])}, not as ${describe(rival.chosen[index])}: ${advice}`,
    );
  });
  if (rows && columns) return { size: { rows, columns }, chosen };
  const missing = DIMENSIONS.filter((dimension) => !agreements[0][dimension]).map((dimension) => `"${dimension}"`);
  throw new PuzzleError(
    `the size is not known: expected a grid, or ${missing.join(" and ")}`,
    fields[0]?.section ?? START,
  );
}

function disagreement(
  { section, readings: [reading] }: Candidates,
  agreed: Agreement,
  fields: readonly Candidates[],
): PuzzleError {
  const unlikely = reading.unlikely ?? doubtOf(agreed);
  if (unlikely) return unlikely();
  const dimension = fits({ rows: agreed.rows }, reading) ? "columns" : "rows";
  const witness = fields[agreed.chosen.findIndex((earlier) => earlier[dimension])].section;
  const counted = plural(reading[dimension] ?? 0, dimension.slice(0, -1));
  return new PuzzleError(
    `"${section.name}" shows ${counted}, but "${witness.name}" shows ${agreed[dimension]}`,
    section,
  );
}
