import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "esbuild";

const INSTALLED_PACKAGE = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (licence === undefined) throw new Error(`${name} is bundled, but has no licence file`);
  return `## ${name} ${version}\n\n${readFileSync(join(folder, licence), "utf8").trim()}\n`;
}

/** Writes the licence of every package that has code in the bundle, as those licences ask. */
export const bundledLicences: Plugin = {
  name: "bundled-licences",
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      const folders = Object.keys(metafile?.inputs ?? {}).flatMap((input) => input.match(INSTALLED_PACKAGE) ?? []);
      const notices = [...new Set(folders)].map(noticeOf).sort();
      const { outdir = "dist" } = build.initialOptions;
      mkdirSync(outdir, { recursive: true });
      // With LICENSE in its name, pnpm would take it for our own licence and leave that one out of the tarball.
      writeFileSync(
        join(outdir, "THIRD-PARTY-NOTICES.md"),
        ["# Code by others in this bundle\n", ...notices].join("\n"),
      );
    });
  },
};
