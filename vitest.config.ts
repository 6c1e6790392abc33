import { defineConfig } from "vitest/config";
import { gpSources } from "./gp-sources.js";

export default defineConfig({
  plugins: [gpSources()],
  test: { include: ["**/test/**/*.test.ts"], isolate: false, testTimeout: 120_000, hookTimeout: 120_000 },
});
