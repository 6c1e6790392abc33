import { existsSync } from "node:fs";
import { defineConfig } from "tsup";

// Shared by every library. Types come from `tsc`, as tsup cannot emit them with TypeScript 7.
export default defineConfig({
  entry: ["src/index.ts", "src/rules.ts"].filter((entry) => existsSync(entry)),
  format: "esm",
  platform: "neutral",
  target: "es2023",
  clean: true,
  silent: true,
});
