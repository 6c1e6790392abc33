import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

/** Where `@gp/name` or `@gp/name/entry` has its source. */
function sourceOf(specifier: string): string | undefined {
  const [scope, name, entry = "index"] = specifier.split("/");
  if (scope !== "@gp") return undefined;
  return ["packages", "packages/genres"]
    .map((folder) => fileURLToPath(new URL(`${folder}/${name}/src/${entry}.ts`, import.meta.url)))
    .find((path) => existsSync(path));
}

/** Lets the tests and the web app use the packages without a build. */
export const gpSources = (): Plugin => ({ name: "gp-sources", enforce: "pre", resolveId: sourceOf });
