import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export interface Order {
  readonly puzzles: readonly { readonly genre: string; readonly puzzle: string }[];
  readonly timeoutMs: number;
  /** Solves each puzzle again after a warm-up. */
  readonly warm: boolean;
}

export interface Timing {
  readonly status: string;
  /** In the first pass of a new process. */
  readonly coldMs: number;
  readonly warmMs: number;
}

export interface Measurement {
  readonly timings: readonly Timing[];
  readonly peakMegabytes: number;
}

/** Times puzzles from their text to their validated verdict, in a new process. */
export function measure({ puzzles, ...rest }: Order): Measurement {
  const input = JSON.stringify({ ...rest, puzzles: puzzles.map(({ genre, puzzle }) => ({ genre, puzzle })) });
  const probe = fileURLToPath(new URL("./probe.js", import.meta.url));
  return JSON.parse(
    execFileSync(process.execPath, [...process.execArgv, probe], { input, encoding: "utf8", maxBuffer: 2 ** 28 }),
  );
}
