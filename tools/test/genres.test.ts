import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { genreIds } from "@gp/all";
import { describe, expect, test } from "vitest";
import { filesIn, GENRES, ROOT } from "../src/workspace.js";
import { packagesImportedBy } from "./imports.js";

const SOURCES = ["index", "rules", "validate", "solve", "example"];
/** A variant has these from its base. */
const BASE_SOURCES = ["parse", "draw"];

const camelCase = (id) => id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const entry = (name) => ({ types: `./dist/${name}.d.ts`, default: `./dist/${name}.js` });

test("@gp/all lists every genre", () => expect([...genreIds].sort()).toEqual(GENRES.map(({ id }) => id).sort()));

describe.each(GENRES)("$id", ({ id, folder, manifest }) => {
  const read = (path) => readFileSync(join(folder, path), "utf8");

  test("has the files of a genre", () => {
    const isVariant = GENRES.some((other) => other.manifest.name in manifest.dependencies);
    const sources = [...SOURCES, ...(isVariant ? [] : BASE_SOURCES)].map((name) => `src/${name}.ts`);
    const expected = ["README.md", `test/${id}.test.ts`, ...sources].map((path) => join(folder, path));
    const files = filesIn(folder);
    expect(expected.filter((file) => !files.includes(file)).map((file) => relative(ROOT, file))).toEqual([]);
    expect(JSON.parse(read("tsconfig.json"))).toEqual({ extends: "../../../tsconfig.base.json" });
    expect(packagesImportedBy([join(folder, `test/${id}.test.ts`)])).toContain("@gp/testkit");
    expect(read("README.md")).toMatch(new RegExp(`^# @gp/${id}\n.*^## Rules\n.*^## Notation\n`, "ms"));
  });

  test("has the manifest of a genre", () => {
    expect(manifest).toEqual({
      name: `@gp/${id}`,
      version: expect.any(String),
      description: expect.stringMatching(/^.+: parser, validator, solver and answer key$/),
      keywords: expect.arrayContaining(["puzzle", id]),
      license: "MIT",
      type: "module",
      sideEffects: false,
      engines: { node: ">=20.19" },
      files: ["dist"],
      exports: { ".": entry("index"), "./rules": entry("rules") },
      scripts: {
        build: "tsup --config ../../../tsup.config.ts && tsc",
        test: `vitest run --root ../../.. packages/genres/${id}/`,
        lint: "biome check --error-on-warnings .",
        typecheck: "tsc --noEmit --emitDeclarationOnly false",
      },
      dependencies: expect.any(Object),
      devDependencies: expect.any(Object),
    });
  });

  test("exports its error and one object, named after it, with a solver and without, and else only rules for models", async () => {
    const whole = await import(join(folder, "src/index.ts"));
    const rules = await import(join(folder, "src/rules.ts"));
    const name = camelCase(id);
    expect([Object.keys(whole), Object.keys(rules)]).toEqual(
      Array(2).fill(expect.arrayContaining([name, "PuzzleError"])),
    );
    expect(Object.keys({ ...whole, ...rules }).filter((key) => !key.startsWith("require"))).toHaveLength(2);
    expect([whole[name].id, rules[name].id]).toEqual([id, id]);
    expect(["solve" in whole[name], "solve" in rules[name]]).toEqual([true, false]);
  });
});
