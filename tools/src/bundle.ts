// Writes dist/, which is the libraries as `npm install git+…` gets them: one package, with `@gp/x` as its entry `./x`.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { build } from "esbuild";
import { emitDeclarations } from "./declarations.js";
import { ENTRIES, type Entry, filesIn, manifestIn, ROOT } from "./workspace.js";

const DIST = join(ROOT, "dist");
const pathOf = ({ specifier }: Entry): string => join(DIST, specifier.replace("@gp/", ""));

function importPath(importer: string, target: string): string {
  return `./${relative(dirname(importer), target)
    .replaceAll("\\", "/")
    .replace(/\.d\.ts$/, "")}.js`;
}

rmSync(DIST, { recursive: true, force: true });

await build({
  entryPoints: ENTRIES.map((entry) => ({ in: entry.source, out: relative(DIST, pathOf(entry)) })),
  outdir: DIST,
  chunkNames: "chunks/[hash]",
  tsconfig: join(ROOT, "tsconfig.json"),
  external: Object.keys(manifestIn(ROOT).dependencies ?? {}),
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "neutral",
  target: "es2023",
});

const typesPath = emitDeclarations(join(DIST, "types"));
for (const file of filesIn(join(DIST, "types"))) {
  let types = readFileSync(file, "utf8");
  for (const { specifier, source } of ENTRIES) {
    types = types.replaceAll(`"${specifier}"`, `"${importPath(file, typesPath(source))}"`);
  }
  writeFileSync(file, types);
}
for (const entry of ENTRIES) {
  const file = `${pathOf(entry)}.d.ts`;
  writeFileSync(file, `export * from "${importPath(file, typesPath(entry.source))}";\n`);
}
