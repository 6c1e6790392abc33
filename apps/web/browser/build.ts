import { execFileSync } from "node:child_process";
import { join } from "node:path";

/** In a process of its own, because the test runner's NODE_ENV would make it no production build. */
export function setup() {
  execFileSync("vite", ["build", "--logLevel", "warn"], {
    cwd: join(import.meta.dirname, ".."),
    env: { ...process.env, NODE_ENV: "production" },
    stdio: "inherit",
  });
}
