import type { Item } from "./input/items.js";
import type { Options } from "./options.js";
import type { Order } from "./tasks/generate.js";
import { runnerFor } from "./tasks/runner.js";
import type { Report } from "./tasks/task.js";
import { TASKS, type TaskName } from "./tasks/tasks.js";

/** Some puzzles to work on, or to make. */
export type Parcel = { readonly options: Options } & (
  | { readonly task: TaskName; readonly items: readonly Item[] }
  | { readonly task: "generate"; readonly items: readonly Order[] }
);

async function inTurn<T>(items: readonly T[], run: (item: T) => Promise<Report>): Promise<Report[]> {
  const reports: Report[] = [];
  for (const item of items) reports.push(await run(item));
  return reports;
}

export async function work({ task, options, items }: Parcel): Promise<Report[]> {
  return task === "generate"
    ? inTurn(items, await (await import("./tasks/generate.js")).makerFor(options))
    : inTurn(items, await runnerFor(await TASKS[task](), options));
}
