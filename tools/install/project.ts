import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll } from "vitest";
import { ROOT } from "../src/workspace.js";

// npm and vitest put the checkout's tools and packages within reach, which a user would not have.
const USER_ENVIRONMENT = {
  ...process.env,
  NODE_PATH: "",
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
};

/** An empty folder outside the checkout, which lasts as long as the suite. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "gp-install-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The output of a command that must succeed. */
export function run(folder, command, ...words) {
  const options = { cwd: folder, env: USER_ENVIRONMENT, encoding: "utf8", maxBuffer: 2 ** 28 };
  const { status, stdout, stderr, error } = spawnSync(command, words, options);
  if (status !== 0) throw error ?? new Error(`${command} ${words.join(" ")} failed:\n${stdout.slice(-2000)}${stderr}`);
  return stdout;
}

/** Makes a user's project of the folder, with the programs of consumer/ in it. They import from `scope`. */
export function install(folder, sources, scope = "@gp") {
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...sources);
  const programs = join(ROOT, "tools/install/consumer");
  for (const name of readdirSync(programs)) {
    writeFileSync(join(folder, name), readFileSync(join(programs, name), "utf8").replaceAll('"@gp/', `"${scope}/`));
  }
}
