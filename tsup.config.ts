import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { inlineNumbers } from "./tools/src/inline-numbers.js";
import { innerNames } from "./tools/src/inner-names.js";

const FACE_OF_ENGINE = ["engine.ts", "propagator.ts", "limits.ts"];
const manifest = JSON.parse(readFileSync("package.json", "utf8"));

// Shared by every library. Types come from `tsc`, as tsup cannot emit them with TypeScript 7.
export default defineConfig({
  entry: Object.keys(manifest.exports).map((path) => `src/${path === "." ? "index" : path}.ts`),
  format: "esm",
  platform: "neutral",
  target: "es2023",
  clean: true,
  silent: true,
  plugins: [inlineNumbers],
  esbuildOptions(options) {
    options.mangleProps = innerNames("src", manifest.name === "@gp/engine" ? FACE_OF_ENGINE : undefined);
  },
});
