import { defineConfig } from "vitest/config";

// These tests install what `npm run build` wrote, so they are slow, need the registry, and are kept out of `npm test`.
export default defineConfig({
  root: import.meta.dirname,
  test: { include: ["*.test.ts"], fileParallelism: false, testTimeout: 300_000, hookTimeout: 900_000 },
});
