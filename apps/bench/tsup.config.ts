import { defineConfig } from "tsup";
import { inlineNumbers } from "../../tools/src/inline-numbers.js";

// The libraries are bundled from source, so that a change can be measured without building each of them.
export default defineConfig({
  entry: ["src/bench.ts", "src/probe.ts", "src/tell-peak.ts"],
  tsconfig: "../../tsconfig.json",
  noExternal: [/^@gp\//],
  format: "esm",
  banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  removeNodeProtocol: false,
  target: "node20",
  plugins: [inlineNumbers],
  clean: true,
  silent: true,
});
