import { defineConfig } from "vitest/config";
import { gpSources } from "../../../gp-sources.js";

export default defineConfig({
  plugins: [gpSources()],
  test: {
    root: import.meta.dirname,
    include: ["*.e2e.ts"],
    globalSetup: "build.ts",
    // Node 20 has its WebSocket behind a flag.
    execArgv: ["--experimental-websocket"],
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
