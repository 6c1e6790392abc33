// Runs what the docs show. A `ts` block is a module, in which `console.log(…); // text` must print that text.
// A `sh` block is `gp` commands, run in order in one folder for each page. `console` blocks are commands that CI runs.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { genreOfText, loadAllGenres } from "@gp/all";
import { splitPuzzles } from "@gp/genre";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { filesIn, PUBLISHED, ROOT } from "../src/workspace.js";

const PAGES = [
  join(ROOT, "README.md"),
  ...filesIn(join(ROOT, "docs")).filter((file) => file.endsWith(".md")),
  ...filesIn(join(ROOT, "packages/classics/docs")),
  ...PUBLISHED.map(({ folder }) => join(folder, "README.md")),
];
// Inside the command's folder, so that its build finds the worker pool.
const BUILD = join(ROOT, "apps/cli/dist-docs");
const scratch = mkdtempSync(join(tmpdir(), "gp-docs-"));

beforeAll(() => {
  execFileSync(process.execPath, [join(ROOT, "node_modules/tsup/dist/cli-default.js"), "--out-dir", BUILD], {
    cwd: join(ROOT, "apps/cli"),
  });
});

afterAll(() => {
  for (const folder of [BUILD, scratch]) rmSync(folder, { recursive: true, force: true });
});

describe.each(PAGES.map((page) => [relative(ROOT, page), page]))("%s", (name, page) => {
  const markdown = readFileSync(page, "utf8");
  const blocks = [...markdown.matchAll(/^(?:<!-- (\S+) -->\n\n)?```(\w+)\n(.*?)^```/gms)].map(
    ([, source, language, code]) => ({ source, language, code }),
  );
  const codeIn = (wanted) =>
    blocks.filter(({ language, source }) => language === wanted && !source).map(({ code }) => code);
  const files = codeIn("text").filter((code) => /^genre:/m.test(code));
  const slug = name.replace(/\W/g, "-");

  test("its links lead somewhere, its files can be read, and its listings are current", async () => {
    const targets = [...markdown.matchAll(/(?:\]\(|src=")(?!https?:|#)([^)"#]+)/g)].map(([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
    for (const { text } of files.flatMap(splitPuzzles))
      expect((await genreOfText(text)).parse(text).rows).toBeGreaterThan(0);
    for (const { source, code } of blocks) if (source) expect(code).toBe(readFileSync(join(ROOT, source), "utf8"));
  });

  test.each(codeIn("ts").map((code, index) => [index + 1, code]))("program %i runs", async (number, code) => {
    const module = join(BUILD, `${slug}-${number}.ts`);
    // A genre's README goes on from its example file.
    writeFileSync(module, name.includes("genres") ? `const text = ${JSON.stringify(files[0])};\n${code}` : code);
    const log = vi.spyOn(console, "log").mockImplementation(() => {});
    await import(module);
    const printed = log.mock.calls.map((values) => values.join(" "));
    log.mockRestore();
    const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, text]) => text);
    expect(printed).toEqual(expect.arrayContaining(promised));
    expect(printed.length > 0).toBe(code.includes("console.log"));
  });

  if (codeIn("sh").length > 0)
    test("its commands run", () => {
      expect(codeIn("sh").join(""), "commands other than gp belong in a console block").not.toMatch(
        /^(npm|npx|pnpm|git|cd) /m,
      );
      const cwd = join(scratch, slug);
      mkdirSync(cwd);
      // Status 1 is a verdict on a puzzle, which a page may well show.
      const script = `set -eo pipefail; gp() { "$NODE" "$GP" "$@" || [ $? = 1 ]; }\n${codeIn("sh").join("")}`;
      const env = { ...process.env, NODE: process.execPath, GP: join(BUILD, "gp.js") };
      const { status, stderr } = spawnSync("bash", ["-c", script], { cwd, env, encoding: "utf8" });
      expect(status, stderr).toBe(0);
      expect(stderr).not.toMatch(/^\s+at /m);
    });
});

test("the README lists every genre, with its largest side", async () => {
  const readme = readFileSync(join(ROOT, "README.md"), "utf8").replace(/ +/g, " ");
  for (const { id, definition } of await loadAllGenres())
    expect(readme).toMatch(new RegExp(`\\| \`@gp/(classics/)?${id}\` \\| ${definition.maxSide ?? 200} \\|`));
});
