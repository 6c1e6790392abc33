import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ENTRIES, ROOT } from "../src/workspace.js";
import { run } from "./project.js";

const TSC = join(ROOT, "node_modules/.bin/tsc");
const MASYU = readFileSync(join(ROOT, "samples/masyu.gp"), "utf8");
const SOLVED = `unique ${MASYU.match(/^answer: (.*)/m)[1]} []\n`;

const jsonLines = (output) => output.trim().split("\n").map(JSON.parse);
const typeCheck = (folder, ...words) => run(folder, TSC, "--strict", "--target", "es2023", ...words);

export function testOneGenre(folder) {
  test("solves by import", () => expect(run(folder, "node", "import.mjs", MASYU)).toBe(SOLVED));

  test("solves by require", () => expect(run(folder, "node", "require.cjs", MASYU)).toBe(SOLVED));

  test("solves from a type-checked TypeScript file", () => {
    typeCheck(folder, "--module", "nodenext", "--exactOptionalPropertyTypes", "typed.ts");
    expect(run(folder, "node", "typed.js", MASYU)).toBe(SOLVED);
  });
}

export function testEveryEntry(folder, scope = "@gp") {
  test("every entry loads, and has sound types", () => {
    const specifiers = ENTRIES.map(({ specifier }) => specifier.replace("@gp", scope));
    const program = specifiers.map((specifier) => `console.log(Object.keys(await import("${specifier}")).length > 0);`);
    writeFileSync(join(folder, "entries.mts"), program.join("\n"));
    typeCheck(folder, "--module", "nodenext", "entries.mts");
    expect(run(folder, "node", "entries.mjs")).toBe("true\n".repeat(ENTRIES.length));
  });
}

export function testCommand(folder, distOfCommand) {
  const gp = join(folder, "node_modules/.bin/gp");
  // A grid of 4 × 4 cells has 6 loops that visit them all.
  const tour = `genre: tour\ngrid:\n${"  . . . .\n".repeat(4)}`;

  test("gp solves a puzzle of every genre", () => {
    const reports = jsonLines(run(folder, gp, "solve", "--json", join(ROOT, "samples")));
    expect(new Set(reports.map(({ genre, status }) => `${genre} ${status}`))).toEqual(
      new Set(readdirSync(join(ROOT, "samples")).map((file) => file.replace(".gp", " unique"))),
    );
  });

  test("gp runs a plugin that imports the installed libraries", () => {
    writeFileSync(join(folder, "tour.gp"), tour);
    const reports = jsonLines(run(folder, gp, "count", "--json", "--plugin", "plugin.mjs", "tour.gp"));
    expect(reports).toMatchObject([{ genre: "tour", count: 6 }]);
  });

  test("gp shares a long batch among workers, which load the plugin too", () => {
    const words = ["count", "--json", "--jobs", "2", "--plugin", "plugin.mjs", "batch.gp"];
    // Workers start only once a batch has taken a while, so the batch grows until it does on this machine.
    for (let length = 2000; !existsSync(join(folder, "worker-started")); length *= 4) {
      expect(length, "no worker has started").toBeLessThan(1e6);
      writeFileSync(join(folder, "batch.gp"), Array(length).fill(tour).join("---\n"));
      const reports = jsonLines(run(folder, "node", "--require", "./note-workers.cjs", gp, ...words));
      expect(reports.map(({ count }) => count)).toEqual(Array(length).fill(6));
    }
  });

  test("gp comes with the licences of the code that it bundles", () => {
    const notices = readFileSync(join(folder, "node_modules", distOfCommand, "THIRD-PARTY-NOTICES.md"), "utf8");
    for (const name of ["commander", "fflate"]) expect(notices).toMatch(new RegExp(`^## ${name} [^#]+Copyright`, "m"));
  });
}
