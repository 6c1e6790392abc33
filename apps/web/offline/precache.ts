import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

/** Writes the service worker, with the list of the build's files and a version that changes with any of them. */
export const precache = (): Plugin => ({
  name: "gp-precache",
  writeBundle({ dir = "dist" }, bundle) {
    const files = [...Object.keys(bundle), "icon.svg"].sort();
    const hash = createHash("sha256");
    for (const file of files) hash.update(readFileSync(join(dir, file)));
    const build = JSON.stringify({ version: hash.digest("hex").slice(0, 16), files });
    const source = readFileSync(new URL("service-worker.js", import.meta.url), "utf8");
    writeFileSync(join(dir, "service-worker.js"), `const BUILD = ${build};\n${source}`);
  },
});
