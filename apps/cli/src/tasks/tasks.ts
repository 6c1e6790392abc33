import type { Task } from "./task.js";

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
