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
