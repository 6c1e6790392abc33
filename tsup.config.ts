import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

// Shared by every library. Types come from `tsc`, as tsup cannot emit them with TypeScript 7.
export default defineConfig({
  entry: Object.keys(JSON.parse(readFileSync("package.json", "utf8")).exports).map(
    (path) => `src/${path === "." ? "index" : path}.ts`,
  ),
  format: "esm",
  platform: "neutral",
  target: "es2023",
  clean: true,
  silent: true,
});
