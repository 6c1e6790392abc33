import { isBuiltin } from "node:module";
import { join, relative, sep } from "node:path";
import { describe, expect, test } from "vitest";
import {
  ENTRIES,
  GENRES,
  manifestIn,
  PACKAGES,
  PUBLISHED,
  packageNamed,
  ROOT,
  sourceOf,
  withDependencies,
} from "../src/workspace.js";
import { codeIn, loadedWith, packagesImportedBy, scanOf } from "./imports.js";

/** Imports point up this list only. */
const LAYERS = [
  "grid",
  "engine",
  "solver",
  "genre",
  "genres",
  "classics",
  "analysis",
  "render",
  "links",
  "all",
  "testkit",
  "apps",
];
/** The variants, each with the one genre that it may import. */
const BASES = { "@gp/tapa-shape-division": "@gp/tapa" };
const MAY_NAME_GENRES = ["@gp/all", "@gp/links", "@gp/examples"];
const NODE_GLOBALS = ["process", "Buffer", "global", "require", "setImmediate"];

const root = manifestIn(ROOT);
const layerOf = ({ id, kind }) => LAYERS.indexOf(kind === "library" ? id : `${kind}s`);
const isGenre = (name) => GENRES.includes(packageNamed(name));

describe.each(PACKAGES)("$id", (own) => {
  const { name, dependencies = {}, devDependencies = {} } = own.manifest;
  const declared = Object.keys({ ...dependencies, ...devDependencies });
  const isLibrary = own.kind !== "app" && PUBLISHED.includes(own);
  const sources = codeIn(join(own.folder, "src"));
  const imported = [...packagesImportedBy(sources)].sort();

  test("imports only the layers above it", () => {
    expect(layerOf(own), "its place in LAYERS").toBeGreaterThanOrEqual(0);
    const below = imported.filter((other) => packageNamed(other) && layerOf(packageNamed(other)) >= layerOf(own));
    expect(below).toEqual(name in BASES ? [BASES[name]] : []);
  });

  test("reaches other packages only through their entries", () => {
    const isAround = (specifier, file) =>
      specifier.startsWith(".")
        ? !sourceOf(specifier, file).startsWith(own.folder + sep)
        : specifier.startsWith("@gp/") && !sourceOf(specifier, file);
    const detours = sources.flatMap((file) =>
      scanOf(file).imports.filter(({ specifier }) => isAround(specifier, file)),
    );
    expect(detours).toEqual([]);
  });

  test("declares exactly what it imports", () => {
    const used = [...packagesImportedBy(codeIn(own.folder))].filter((other) => !isBuiltin(other));
    // The toolchain is the root's. A test may also use a package that depends on this one; vitest finds its source,
    // and to declare it would close a cycle in the build.
    const goesWithoutSaying = (other) =>
      other in root.devDependencies || (!imported.includes(other) && withDependencies(other, { dev: true }).has(name));

    const missing = used.filter((other) => !declared.includes(other) && !goesWithoutSaying(other));
    const unused = declared.filter((other) => !used.includes(other.replace("@types/", "")));
    expect({ missing, unused }).toEqual({ missing: [], unused: [] });
    if (isLibrary) expect(Object.keys(dependencies).sort()).toEqual(imported);
  });

  test("is in no cycle, which would stop the build", () => {
    expect(declared.filter((other) => withDependencies(other, { dev: true }).has(name))).toEqual([]);
  });

  if (own.kind === "genre") {
    test("depends on @gp/* alone", () => expect(imported.filter((other) => !packageNamed(other))).toEqual([]));
  } else if (!MAY_NAME_GENRES.includes(name)) {
    test("imports no genre by name", () => expect(imported.filter(isGenre)).toEqual([]));
  }

  if (isLibrary) {
    test("uses no Node API", () => {
      expect(imported.filter(isBuiltin)).toEqual([]);
      expect(sources.flatMap((file) => NODE_GLOBALS.filter((each) => scanOf(file).names.has(each)))).toEqual([]);
    });
  }
});

test("the grid knows no solver, and the engine no grid", () => {
  for (const name of ["@gp/grid", "@gp/engine"]) expect([...withDependencies(name)]).toEqual([name]);
});

test.each(ENTRIES.filter(({ specifier }) => specifier.endsWith("/rules")))(
  "$specifier never reaches the engine",
  ({ source }) => {
    const loaded = loadedWith(source).map((file) => relative(ROOT, file));
    expect(loaded.filter((file) => /^packages.(engine|solver)\b/.test(file))).toEqual([]);
  },
);

test("the root, which is what a git install gets, needs what the published packages need", () => {
  const needed = PUBLISHED.flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {}));
  expect(root.dependencies).toEqual(Object.fromEntries(needed.filter(([name]) => !packageNamed(name))));
});
