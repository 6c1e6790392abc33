import type { Item } from "./input/items.js";
import type { Options } from "./options.js";
import { type Runner, runnerFor } from "./tasks/runner.js";
import type { Report } from "./tasks/task.js";
import { TASKS, type TaskName } from "./tasks/tasks.js";

export interface Parcel {
  readonly task: TaskName;
  readonly options: Options;
  readonly items: readonly Item[];
}

// A pool serves one command, so the first parcel's task and options are those of all.
let runner: Runner | undefined;

export async function work({ task, options, items }: Parcel): Promise<Report[]> {
  runner ??= await runnerFor(await TASKS[task](), options);
  const reports: Report[] = [];
  for (const item of items) reports.push(await runner(item));
  return reports;
}
