import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import type { Host } from "../host.js";

const BUNDLE = join(__dirname, "main.js");
// V8 checks little more than its own version, so the name says for which Node the bytecode is.
export const CODE_CACHE = join(__dirname, `main-${process.version}-${process.platform}-${process.arch}.cache`);

/**
 * Runs the bundle from the bytecode that the build kept, as compiling takes longer than solving a small puzzle.
 * Any other Node finds none, and compiles as usual.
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
