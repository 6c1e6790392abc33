import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import type { Host } from "../host.js";

const BUNDLE = join(__dirname, "main.js");
export const CODE_CACHE = join(__dirname, "main.cache");

/**
 * Runs the bundle from the bytecode that the build kept, as compiling takes longer than solving a small puzzle.
 * Another version of Node sets the bytecode aside, and compiles as usual.
 */
export function loadBundle(): { script: Script; exported: typeof import("../main.js") } {
  const script = new Script(`(function (module, require, HOST) {${readFileSync(BUNDLE, "latin1")}\n})`, {
    filename: BUNDLE,
    cachedData: existsSync(CODE_CACHE) ? readFileSync(CODE_CACHE) : undefined,
  });
  const host: Host = { importModule: (specifier) => import(specifier), workerFile: join(__dirname, "worker.js") };
  const bundle = { exports: {} as typeof import("../main.js") };
  script.runInThisContext()(bundle, require, host);
  return { script, exported: bundle.exports };
}
