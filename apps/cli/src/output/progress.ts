import type { SingleBar } from "cli-progress";

const QUIET_MS = 700;

export interface Progress {
  /** `total` is 0 while it is unknown. */
  update(done: number, total: number): void;
  /** Takes the bar off the screen, so that something else can be printed. */
  clear(): void;
}

export const NO_PROGRESS: Progress = { update() {}, clear() {} };

/** A bar on standard error, which shows only in a terminal and only once the work has taken a while. */
export function progressBar(unit: string): Progress {
  if (!process.stderr.isTTY) return NO_PROGRESS;
  const startedAt = Date.now();
  let bar: SingleBar | undefined;
  return {
    update(done, total) {
      if (Date.now() - startedAt < QUIET_MS) return;
      if (!bar) {
        // Loaded here, and not by an import that must be awaited, as a solver calls this without yielding.
        const bars: typeof import("cli-progress") = require("cli-progress");
        const format = total > 0 ? `{bar} {value}/{total} ${unit}` : `{value} ${unit} done`;
        bar = new bars.SingleBar({ format, clearOnComplete: true, linewrap: true }, bars.Presets.shades_classic);
        bar.start(total, done);
      }
      bar.setTotal(total);
      bar.update(done);
    },
    clear() {
      bar?.stop();
      bar = undefined;
    },
  };
}
