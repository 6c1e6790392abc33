import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { gpSources } from "./gp-sources.js";

export default defineConfig({
  plugins: [gpSources()],
  test: {
    include: ["**/test/**/*.test.ts"],
    isolate: false,
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Node loads the libraries itself: through Vitest's own loader, which makes a getter of each import, they run at half the speed.
    execArgv: ["--import", "tsx"],
    env: { TSX_TSCONFIG_PATH: fileURLToPath(new URL("tsconfig.json", import.meta.url)) },
    server: { deps: { external: [/\/packages\/(?!testkit\/)(genres\/)?[\w-]+\/src\//] } },
  },
});
