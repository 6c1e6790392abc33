import type { TimeLimit } from "@gp/analysis";
import type { Loaded } from "../input/load.js";
import type { Options } from "../options.js";

/** What a command has to say about one puzzle. */
export interface Report {
  readonly exit: number;
  readonly json: Readonly<Record<string, unknown>>;
  /** For people, on standard output. It need not be made under `--json`. */
  readonly text?: string;
  /** For people, on standard error. */
  readonly warning?: string;
}

export type Task = (loaded: Loaded, options: Options, limit: TimeLimit) => Promise<Report>;

/** Each is loaded only by the command that runs it. */
export const TASKS = {
  solve: async () => (await import("./solve.js")).solve,
  count: async () => (await import("./count.js")).count,
  check: async () => (await import("./check.js")).check,
  convert: async () => (await import("./convert.js")).convert,
  explain: async () => (await import("./explain.js")).explain,
  hint: async () => (await import("./hint.js")).hint,
  audit: async () => (await import("./audit.js")).audit,
} satisfies Record<string, () => Promise<Task>>;

export type TaskName = keyof typeof TASKS;
