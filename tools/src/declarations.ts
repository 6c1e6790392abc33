import { execFileSync } from "node:child_process";
import { join, relative } from "node:path";
import { ROOT } from "./workspace.js";

/** Writes the types of all libraries in one run of `tsc`, which needs no build. Returns where a source's types are. */
export function emitDeclarations(folder: string, flags: readonly string[] = []): (source: string) => string {
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const project = join(ROOT, "tools/tsconfig.declarations.json");
  execFileSync(process.execPath, [tsc, "--project", project, "--outDir", folder, ...flags], { stdio: "inherit" });
  return (source) => join(folder, relative(ROOT, source)).replace(/\.ts$/, ".d.ts");
}
