import { defineConfig } from "tsup";
import { bundledLicences } from "./licences.js";

// Everything but the worker pool is bundled, in chunks that load on demand: few files make a quick start.
export default defineConfig({
  entry: ["src/gp.ts", "src/worker.ts"],
  tsconfig: "../../tsconfig.json",
  format: "esm",
  target: "node20",
  clean: true,
  silent: true,
  removeNodeProtocol: false,
  esbuildPlugins: [bundledLicences],
  banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
});
