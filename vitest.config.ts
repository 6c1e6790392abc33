import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** Where `@gp/name` or `@gp/name/entry` has its source, so that tests need no build. */
function sourceOf(specifier: string): string | undefined {
  const [scope, name, entry = "index"] = specifier.split("/");
  if (scope !== "@gp") return undefined;
  return ["packages", "packages/genres"]
    .map((folder) => fileURLToPath(new URL(`${folder}/${name}/src/${entry}.ts`, import.meta.url)))
    .find((path) => existsSync(path));
}

export default defineConfig({
  plugins: [{ name: "gp-sources", enforce: "pre", resolveId: sourceOf }],
  test: { include: ["**/test/**/*.test.ts"], isolate: false, testTimeout: 120_000, hookTimeout: 120_000 },
});
