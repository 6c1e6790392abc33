import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { classicIds } from "@gp/all";
import { build } from "esbuild";
import { table } from "./table.js";

export interface Bundle {
  readonly gzippedBytes: number;
  /** The paths of the files that it has code from. */
  readonly sources: readonly string[];
}

/** All that a module exports, as a site would ship it. The module is looked up from `folder`. */
export async function browserBundle(specifier: string, folder: string): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export * from "${specifier}";`, resolveDir: folder },
    bundle: true,
    minify: true,
    format: "esm",
    platform: "browser",
    target: "es2023",
    // The published files are measured, so the workspace's map from `@gp/*` to the sources must not apply.
    tsconfigRaw: {},
    metafile: true,
    write: false,
    logLevel: "silent",
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  return { gzippedBytes: gzipSync(outputFiles[0].contents, { level: 9 }).length, sources: Object.keys(inputs) };
}

export async function sizesReport(genreIds: readonly string[]): Promise<string> {
  // Every genre can be looked up from this package.
  const folder = fileURLToPath(new URL("../../../packages/all", import.meta.url));
  if (!existsSync(join(folder, "dist"))) throw new Error('the packages are not built: run "npm run build" first');
  const kilobytes = async (specifier: string): Promise<string> =>
    ((await browserBundle(specifier, folder)).gzippedBytes / 1000).toFixed(1);
  const rows = await Promise.all(
    genreIds.map(async (id) =>
      classicIds.includes(id)
        ? [id, await kilobytes(`@gp/classics/${id}`), ""]
        : [id, await kilobytes(`@gp/${id}`), await kilobytes(`@gp/${id}/rules`)],
    ),
  );
  return table(["genre", "with its solver, KB gzipped", "/rules, KB gzipped"], rows);
}
