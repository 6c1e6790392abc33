import { existsSync, readFileSync } from "node:fs";

const STATUS = "/proc/self/status";

/** The most that this process has held. On Linux, `maxRSS` would also count the process that started it. */
export function peakMegabytes(): number {
  const ownPeak = existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, "utf8"))?.[1] : undefined;
  return Number(ownPeak ?? process.resourceUsage().maxRSS) / 1024;
}
