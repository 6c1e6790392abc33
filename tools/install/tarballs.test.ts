import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { beforeAll, describe, expect, test } from "vitest";
import { browserBundle } from "../../apps/bench/src/sizes.js";
import { GENRES, PUBLISHED, ROOT, withDependencies } from "../src/workspace.js";
import { install, run, scratchFolder } from "./project.js";
import { testCommand, testEveryEntry, testOneGenre } from "./uses.js";

const MOST_GZIPPED_BYTES = 30_000;

const tarballs = scratchFolder();
const tarballOf = ({ id, manifest }) => join(tarballs, `gp-${id}-${manifest.version}.tgz`);

beforeAll(() => void run(ROOT, join(ROOT, "node_modules/.bin/tsx"), "tools/src/pack.ts", tarballs));

describe("one genre with only its dependencies", () => {
  const folder = scratchFolder();
  const needed = PUBLISHED.filter(({ manifest }) => withDependencies("@gp/masyu").has(manifest.name));
  beforeAll(() => install(folder, ["--offline", ...needed.map(tarballOf)]));

  test("is five packages", () => {
    expect(readdirSync(join(folder, "node_modules/@gp"))).toEqual(["engine", "genre", "grid", "masyu", "solver"]);
  });

  testOneGenre(folder);
});

describe("all tarballs", () => {
  const folder = scratchFolder();
  beforeAll(() => install(folder, PUBLISHED.map(tarballOf)));

  testEveryEntry(folder);
  testCommand(folder, "@gp/cli/dist");

  describe.each(PUBLISHED)("$id", ({ kind, manifest }) => {
    const installed = join(folder, "node_modules", manifest.name);

    test("is complete, and passes publint", async () => {
      const { messages, pkg } = await publint({ pkgDir: installed, pack: false });
      expect(messages).toEqual([]);
      expect(pkg.keywords).toContain("puzzle");
      if (kind !== "app") expect(pkg.sideEffects).toBe(false);
      expect(readFileSync(join(installed, "LICENSE"), "utf8")).toBe(readFileSync(join(ROOT, "LICENSE"), "utf8"));
    });

    test("has a README", () => expect(readdirSync(installed)).toContain("README.md"));
  });

  test.each(GENRES)("a browser bundle of $id is small, and one of its rules has no engine", async ({ manifest }) => {
    const hasEngine = ({ sources }) => sources.some((path) => path.includes("@gp/engine/"));
    const whole = await browserBundle(manifest.name, folder);
    const rules = await browserBundle(`${manifest.name}/rules`, folder);
    expect([hasEngine(whole), hasEngine(rules)]).toEqual([true, false]);
    expect(whole.gzippedBytes).toBeLessThan(MOST_GZIPPED_BYTES);
  });
});
