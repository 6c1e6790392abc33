import type { Audit } from "@gp/analysis";
import { plural } from "@gp/genre";
import { reportsOn } from "../batch.js";
import { EXIT } from "../exit.js";
import type { Options } from "../options.js";
import { table } from "../output/table.js";
import { coloursOf, harmless, print, warn } from "../output/terminal.js";
import { emit } from "./each.js";

export async function auditRound(inputs: readonly string[], options: Options): Promise<number> {
  const reports = reportsOn("audit", inputs, options);
  if (options.json) return emit(reports, options, "");
  const { bold, green, red, yellow } = coloursOf(options);
  const judged = (word: string): string =>
    ["unique", "right"].includes(word) ? green(word) : word.startsWith("not") ? word : red(word);
  const rows = [["#", "puzzle", "verdict", "solution", "key", "grade", "points"].map(bold)];
  const remarks: string[] = [];
  let [exit, total, unfit]: number[] = [EXIT.ok, 0, 0];
  for await (const report of reports) {
    const number = `${rows.length}`;
    exit = Math.max(exit, report.exit);
    if (report.exit !== EXIT.ok) unfit++;
    if (report.warning) warn(report.warning);
    if (report.json.status === "error") {
      rows.push([number, "", red("unreadable")]);
      continue;
    }
    const found = report.json as unknown as Audit & { genre: string; title?: string };
    const name = harmless(found.title ? `${found.title} (${found.genre})` : found.genre);
    rows.push([
      number,
      name,
      ...[found.status, found.statedSolution, found.statedAnswer].map(judged),
      found.difficulty ?? "",
      `${found.points ?? ""}`,
    ]);
    total += found.points ?? 0;
    remarks.push(
      ...found.faults.map((fault) => `${red("fault")} in ${number}: ${harmless(fault)}`),
      ...[...found.warnings, ...(found.partial ? ["time ran out before all was checked"] : [])].map(
        (warning) => `${yellow("warning")} on ${number}: ${harmless(warning)}`,
      ),
    );
  }
  const verdict = unfit === 0 ? green("no faults") : red(`${unfit} not ready to print`);
  await print(
    [
      table(rows),
      ...remarks,
      `${plural(rows.length - 1, "puzzle")}, ${plural(total, "point")} in total: ${verdict}`,
    ].join("\n"),
  );
  return exit;
}
