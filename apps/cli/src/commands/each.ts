import { type Heading, printHeading } from "@gp/genre";
import { reportsOn } from "../batch.js";
import { EXIT } from "../exit.js";
import type { Options } from "../options.js";
import { refuseToOverwrite, writeWhole } from "../output/files.js";
import { harmless, jsonLine, print, warn } from "../output/terminal.js";
import type { Report } from "../tasks/task.js";
import type { TaskName } from "../tasks/tasks.js";

/** Prints reports as they come, or writes them to `--output` once all are in. Returns the exit status. */
export async function emit(
  reports: AsyncIterable<Report> | Iterable<Report>,
  options: Options,
  between: string,
): Promise<number> {
  const kept: string[] = [];
  let exit: number = EXIT.ok;
  let isFirst = true;
  for await (const report of reports) {
    exit = Math.max(exit, report.exit);
    if (report.warning && !options.json) warn(report.warning);
    const text = options.json ? jsonLine(report.json) : report.text;
    if (text === undefined) continue;
    const piece = isFirst || options.json ? text : between + text;
    isFirst = false;
    if (options.output === undefined) await print(piece);
    else kept.push(`${piece}\n`);
  }
  if (options.output === undefined) return exit;
  if (exit < EXIT.unreadable) writeWhole(options.output, kept.join(""));
  else warn(`gp: ${harmless(options.output)} is not written, as it would not be whole`);
  return exit;
}

/** Runs a command that reports on each puzzle by itself. */
export function forEachPuzzle(task: TaskName, inputs: readonly string[], options: Options): Promise<number> {
  refuseToOverwrite(options, inputs);
  const between = task !== "convert" ? "\n" : options.to === "gp" ? "---\n" : "";
  const reports = task === "convert" ? converted(inputs, options) : reportsOn(task, inputs, options);
  return emit(task === "hint" && options.output !== undefined ? onlyOne(reports) : reports, options, between);
}

async function* onlyOne(reports: AsyncIterable<Report>): AsyncIterable<Report> {
  let count = 0;
  for await (const report of reports) {
    if (++count > 1) throw new Error("there are several puzzles, and a walkthrough is of one");
    yield report;
  }
}

/** A round keeps its heading, in the forms that have one. */
async function* converted(inputs: readonly string[], options: Options): AsyncIterable<Report> {
  const { to, json } = options;
  let heading: Heading | undefined;
  let isFirst = true;
  for await (const report of reportsOn("convert", inputs, options, (found) => (heading ??= found))) {
    if (isFirst && heading && !json && (to === "gp" || to === "json")) {
      const text = printHeading(heading, to).trimEnd();
      yield { exit: EXIT.ok, json: {}, text: options.output === undefined ? harmless(text) : text };
    }
    isFirst = false;
    yield report;
  }
}
