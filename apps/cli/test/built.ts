import { execFileSync, spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect } from "vitest";

export const APP = fileURLToPath(new URL("..", import.meta.url));
/** Where the commands of one test file run. */
export const folder = mkdtempSync(join(tmpdir(), "gp-"));
// Within the app, so that it finds the worker pool, and apart from dist, which another test may be running.
const BUILT = join(APP, "dist-test", basename(folder));
export const GP = join(BUILT, "gp.js");
const { NO_COLOR, FORCE_COLOR, ...ENVIRONMENT } = process.env;

/** Each test file calls it first. Files that share a worker share this module too, so it cannot do so as it loads. */
export function useBuiltCommand() {
  beforeAll(() => {
    mkdirSync(folder, { recursive: true });
    const tsup = join(dirname(createRequire(import.meta.url).resolve("tsup")), "cli-default.js");
    execFileSync(process.execPath, [tsup, "--out-dir", BUILT], { cwd: APP });
  });
  afterAll(() => {
    for (const each of [folder, BUILT]) rmSync(each, { recursive: true });
  });
}

export const round = (...puzzles) => puzzles.join("---\n");

export function write(name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
  return name;
}
export const read = (name) => readFileSync(join(folder, name), "utf8");

/** Runs a command line. None may ever show a stack trace. */
export function gp(line, input = "", environment = {}) {
  const words = typeof line === "string" ? line.split(" ") : line;
  const options = { cwd: folder, input, encoding: "utf8", env: { ...ENVIRONMENT, ...environment } };
  const { status, stdout, stderr } = spawnSync(process.execPath, [GP, ...words], options);
  expect(stderr).not.toMatch(/^\s+at .*:\d+/m);
  const json = words.includes("--json")
    ? stdout
        .split("\n")
        .slice(0, -1)
        .map((text) => JSON.parse(text))
    : [];
  return { status, stdout, stderr, json };
}

export function start(line) {
  return spawn(process.execPath, [GP, ...line.split(" ")], { cwd: folder });
}
