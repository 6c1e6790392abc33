import { existsSync, type Stats, statSync } from "node:fs";
import { itemsOf, type OnHeading } from "./input/sources.js";
import type { Options } from "./options.js";
import { NO_PROGRESS, progressBar } from "./output/progress.js";
import { runnerFor } from "./tasks/runner.js";
import type { Report } from "./tasks/task.js";
import { TASKS, type TaskName } from "./tasks/tasks.js";
import type { Parcel } from "./worker.js";

/** A worker takes about this long to start and warm up, so a batch that is done sooner never gets one. */
const MS_BEFORE_WORKERS = 400;

/** The reports on some items, in their order: from this thread, and from workers once it has been busy for a while. */
export async function* inOrder<T extends Parcel["items"][number]>(
  source: AsyncIterable<T>,
  { task, options }: Pick<Parcel, "task" | "options">,
  run: (item: T) => Promise<Report>,
): AsyncIterable<Report> {
  const items = source[Symbol.asyncIterator]();
  let [done, busyMs] = [0, 0];
  for (let next = await items.next(); !next.done; next = await items.next()) {
    const jobs = busyMs > MS_BEFORE_WORKERS ? (options.jobs ?? (await import("./pool.js")).CORES) : 1;
    if (jobs > 1) {
      const { inWorkers } = await import("./pool.js");
      return yield* inWorkers(next.value, items, { task, options, jobs, msPerItem: busyMs / done });
    }
    const startedAt = performance.now();
    const report = await run(next.value);
    busyMs += performance.now() - startedAt;
    done++;
    yield report;
  }
}

/** The reports on all inputs, in their order, with a progress bar in a terminal. */
export async function* reportsOn(
  task: TaskName,
  inputs: readonly string[],
  options: Options,
  onHeading?: OnHeading,
): AsyncIterable<Report> {
  const run = await runnerFor(await TASKS[task](), options);
  const batchBar = progressBar("puzzles");
  const total = batchBar === NO_PROGRESS ? 0 : await countItems(inputs);
  let done = 0;
  const reports = inOrder(itemsOf(inputs, onHeading), { task, options }, async (item) => {
    const puzzleBar = total > 1 || done > 0 ? NO_PROGRESS : progressBar("steps");
    const report = await run(item, puzzleBar.update);
    puzzleBar.clear();
    return report;
  });
  for await (const report of reports) {
    if (process.stdout.isTTY || report.warning) batchBar.clear();
    yield report;
    batchBar.update(++done, total);
  }
  batchBar.clear();
}

const isStream = (stats: Stats): boolean => !stats.isFile() && !stats.isDirectory();

/** 0 where the input cannot be read twice. */
async function countItems(inputs: readonly string[]): Promise<number> {
  if (inputs.some((input) => input === "-" || (existsSync(input) && isStream(statSync(input))))) return 0;
  let count = 0;
  for await (const _ of itemsOf(inputs)) count++;
  return count;
}
