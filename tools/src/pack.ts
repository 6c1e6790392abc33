// Writes a tarball of every published package, as last built, to the folder given, or else to tarballs/.
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { GENRES, PUBLISHED, packageNamed, ROOT, withDependencies } from "./workspace.js";

const [given] = process.argv.slice(2);
// npm runs scripts in the root, and notes in INIT_CWD where the user was.
const folder = given === undefined ? join(ROOT, "tarballs") : resolve(process.env.INIT_CWD ?? ".", given);
const pnpm = join(ROOT, "node_modules/pnpm/bin/pnpm.cjs");
const filters = PUBLISHED.map(({ manifest }) => `--filter=${manifest.name}`);

// pnpm turns `workspace:^` into a version, and puts the root's LICENSE in each tarball.
execFileSync(process.execPath, [pnpm, ...filters, "pack", "--pack-destination", folder], {
  cwd: ROOT,
  encoding: "utf8",
});
console.log(`${PUBLISHED.length} tarballs are in ${folder}`);

const tarballOf = (name: string): string =>
  `${name.replace("@gp/", "gp-")}-${packageNamed(name)?.manifest.version}.tgz`;
const isGenre = (name: string): boolean => GENRES.some(({ manifest }) => manifest.name === name);
const shared = [...withDependencies("@gp/genre")];
console.log(`One genre needs its own tarball and these, in one "npm install": ${shared.map(tarballOf).join(" ")}`);
for (const { manifest } of GENRES) {
  const bases = [...withDependencies(manifest.name)].filter((name) => isGenre(name) && name !== manifest.name);
  if (bases.length > 0) console.log(`${tarballOf(manifest.name)} also needs ${bases.map(tarballOf).join(" ")}`);
}
