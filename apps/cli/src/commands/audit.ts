import { type Audit, reviewRound } from "@gp/analysis";
import { type Heading, listed, plural, printHeading } from "@gp/genre";
import { reportsOn } from "../batch.js";
import { EXIT } from "../exit.js";
import type { Options } from "../options.js";
import { refuseToOverwrite, writeWhole } from "../output/files.js";
import { table } from "../output/table.js";
import { coloursOf, harmless, print, warn } from "../output/terminal.js";
import type { Report } from "../tasks/task.js";
import { emit } from "./each.js";

/** The JSON of one puzzle that could be read. */
interface Audited extends Audit {
  readonly genre: string;
  readonly title?: string;
  readonly hasPoints: boolean;
  readonly proposedRows?: readonly number[];
  readonly proposedCells?: readonly string[];
  readonly estimatedPoints?: number;
}

const auditIn = ({ json }: Report): Audited | undefined =>
  json.status === "error" ? undefined : (json as unknown as Audited);

/** Adds what only the whole round shows. */
function reviewed(reports: readonly Report[], heading: Heading | undefined): Report[] {
  const reviews = reviewRound(
    reports.map((report) => auditIn(report) ?? {}),
    heading,
  );
  return reports.map((report, index) => {
    const audit = auditIn(report);
    if (!audit) return report;
    const { repeats, estimatedPoints } = reviews[index];
    const twice = repeats === undefined ? [] : [`it is the same as puzzle ${repeats + 1}, or that turned or mirrored`];
    const { fingerprint: _, hasPoints, ...shown } = audit;
    const isFilled = !hasPoints && estimatedPoints !== undefined;
    const points = `// The points are an estimate, from the effort of the solve.\npoints: ${estimatedPoints}\n`;
    return {
      ...report,
      json: {
        ...shown,
        warnings: [...twice, ...audit.warnings],
        repeats: twice.length > 0 ? (repeats ?? 0) + 1 : undefined,
        estimatedPoints,
      },
      text: isFilled ? report.text?.replace("\n", `\n${points}`) : report.text,
    };
  });
}

function summaryOf(reports: readonly Report[], heading: Heading | undefined, options: Options): string {
  const { bold, dim, green, red, yellow } = coloursOf(options);
  const judged = (word: string): string =>
    ["unique", "right"].includes(word) ? green(word) : word.startsWith("not") ? word : red(word);
  const rows = [["#", "puzzle", "verdict", "solution", "key", "grade", "effort", "points", "estimate"].map(bold)];
  const remarks: string[] = [];
  let total = 0;
  for (const found of reports.map(auditIn)) {
    const number = `${rows.length}`;
    if (!found) {
      rows.push([number, "", red("unreadable")]);
      continue;
    }
    rows.push([
      number,
      harmless(found.title ? `${found.title} (${found.genre})` : found.genre),
      ...[found.status, found.statedSolution, found.statedAnswer].map(judged),
      ...[found.difficulty, found.effort, found.points, found.estimatedPoints].map((each) => `${each ?? ""}`),
    ]);
    total += found.points ?? 0;
    const places = found.proposedRows
      ? `rows ${listed(found.proposedRows)}`
      : found.proposedCells && listed(found.proposedCells);
    remarks.push(
      ...found.faults.map((fault) => `${red("fault")} in ${number}: ${harmless(fault)}`),
      ...[...found.warnings, ...(found.partial ? ["time ran out before all was checked"] : [])].map(
        (warning) => `${yellow("warning")} on ${number}: ${harmless(warning)}`,
      ),
      ...(places ? [`${green("proposal")} for ${number}: read the key from ${places}, which are settled last`] : []),
    );
  }
  if (heading?.points !== undefined && heading.points !== total)
    remarks.push(
      `${yellow("warning")}: the heading has ${plural(heading.points, "point")}, and the puzzles have ${total}`,
    );
  const unfit = reports.filter(({ exit }) => exit !== EXIT.ok).length;
  const verdict = unfit === 0 ? green("no faults") : red(`${unfit} not ready to print`);
  return [
    table(rows),
    dim("The estimate shares the round's points out by effort. Only people's times can confirm it."),
    ...remarks,
    `${plural(reports.length, "puzzle")}, ${plural(total, "point")} in total: ${verdict}`,
  ].join("\n");
}

export async function auditRound(inputs: readonly string[], options: Options): Promise<number> {
  refuseToOverwrite(options, inputs);
  let heading: Heading | undefined;
  const own: Report[] = [];
  for await (const report of reportsOn("audit", inputs, options, (found) => (heading ??= found))) own.push(report);
  const reports = reviewed(own, heading);
  const exit = await emit(
    reports.map((report) => ({ ...report, text: undefined })),
    { ...options, output: undefined },
    "",
  );
  if (!options.json) await print(summaryOf(reports, heading, options));
  if (options.output === undefined) return exit;
  const stretches = [...(heading ? [printHeading(heading)] : []), ...reports.map(({ text }) => text)];
  if (reports.every(auditIn)) writeWhole(options.output, stretches.join("---\n"));
  else warn(`gp: ${harmless(options.output)} is not written, as it would not be whole`);
  return exit;
}
