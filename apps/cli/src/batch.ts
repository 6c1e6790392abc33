import { existsSync, type Stats, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Item } from "./input/items.js";
import { itemsOf } from "./input/sources.js";
import type { Options } from "./options.js";
import { NO_PROGRESS, progressBar } from "./output/progress.js";
import { runnerFor } from "./tasks/runner.js";
import { type Report, TASKS, type TaskName } from "./tasks/task.js";
import type { Parcel } from "./worker.js";

/** A worker takes about this long to start and warm up, so a batch that is done sooner never gets one. */
const MS_BEFORE_WORKERS = 400;
const MS_PER_PARCEL = 25;
const MOST_IN_A_PARCEL = 100;

/** The reports on all inputs, in their order, with a progress bar in a terminal. */
export async function* reportsOn(task: TaskName, inputs: readonly string[], options: Options): AsyncIterable<Report> {
  const run = await runnerFor(await TASKS[task](), options);
  const jobs = options.jobs ?? availableParallelism();
  const batchBar = await progressBar("puzzles");
  const total = batchBar === NO_PROGRESS ? 0 : await countItems(inputs);
  const items = itemsOf(inputs)[Symbol.asyncIterator]();
  let done = 0;
  let busyMs = 0;

  async function* inOrder(): AsyncIterable<Report> {
    for (let next = await items.next(); !next.done; next = await items.next()) {
      if (jobs > 1 && busyMs > MS_BEFORE_WORKERS) {
        const parcelSize = Math.min(MOST_IN_A_PARCEL, Math.ceil((MS_PER_PARCEL * done) / busyMs));
        return yield* inWorkers(parcelsOf(next.value, items, parcelSize), { task, options }, jobs);
      }
      const puzzleBar = total > 1 ? NO_PROGRESS : await progressBar("steps");
      const startedAt = performance.now();
      const report = await run(next.value, puzzleBar.update);
      busyMs += performance.now() - startedAt;
      puzzleBar.clear();
      yield report;
    }
  }

  for await (const report of inOrder()) {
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

async function* parcelsOf(first: Item, rest: AsyncIterator<Item>, size: number): AsyncIterable<Item[]> {
  let parcel = [first];
  for (let next = await rest.next(); !next.done; next = await rest.next()) {
    if (parcel.length >= size) {
      yield parcel;
      parcel = [];
    }
    parcel.push(next.value);
  }
  yield parcel;
}

async function* inWorkers(
  parcels: AsyncIterable<Item[]>,
  job: Omit<Parcel, "items">,
  jobs: number,
): AsyncIterable<Report> {
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    filename: new URL("./worker.js", import.meta.url).href,
    minThreads: 1,
    maxThreads: jobs,
    idleTimeout: 60_000,
  });
  const underWay: Promise<Report[]>[] = [];
  try {
    for await (const items of parcels) {
      const reports = pool.run({ ...job, items });
      // Its failure is met in its turn, below.
      reports.catch(() => {});
      if (underWay.push(reports) > 4 * jobs) yield* await (underWay.shift() as Promise<Report[]>);
    }
    for (const reports of underWay) yield* await reports;
  } finally {
    await pool.destroy();
  }
}
