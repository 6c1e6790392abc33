import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { importModule, workerFile } from "./host.js";
import { isLate } from "./input/pause.js";
import type { Report } from "./tasks/task.js";
import type { Parcel } from "./worker.js";

export const CORES = availableParallelism();

const MS_PER_PARCEL = 25;
const MOST_IN_A_PARCEL = 100;

interface Batch extends Pick<Parcel, "task" | "options"> {
  readonly jobs: number;
  readonly msPerItem: number;
}

/** The reports on the rest of a batch, in its order, from worker threads. */
export async function* inWorkers<T extends Parcel["items"][number]>(
  first: T,
  rest: AsyncIterator<T>,
  { task, options, jobs, msPerItem }: Batch,
): AsyncIterable<Report> {
  const { Tinypool } = await importModule<typeof import("tinypool")>("tinypool");
  const filename = pathToFileURL(workerFile).href;
  const pool = new Tinypool({ filename, minThreads: 1, maxThreads: jobs, idleTimeout: 60_000 });
  const parcelSize = Math.min(MOST_IN_A_PARCEL, Math.ceil(MS_PER_PARCEL / msPerItem));
  const underWay: Promise<Report[]>[] = [];
  const items = [first];

  async function* sendAndCollect(mostUnderWay: number): AsyncIterable<Report> {
    if (items.length > 0) {
      const reports = pool.run({ task, options, items: items.splice(0) });
      // Its failure is met in its turn, below.
      reports.catch(() => {});
      underWay.push(reports);
    }
    for (const reports of underWay.splice(0, underWay.length - mostUnderWay)) yield* await reports;
  }

  try {
    for (;;) {
      if (items.length >= parcelSize) yield* sendAndCollect((msPerItem > MS_PER_PARCEL ? 2 : 4) * jobs);
      const coming = rest.next();
      if (await isLate(coming)) yield* sendAndCollect(0);
      const next = await coming;
      if (next.done) return yield* sendAndCollect(0);
      items.push(next.value);
    }
  } finally {
    await pool.destroy();
  }
}
