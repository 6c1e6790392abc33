// Makes a package for a new genre from tools/template, and enters it wherever the repository lists its genres.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { filesIn, GENRES, manifestIn, PACKAGES, ROOT } from "./workspace.js";

const TEMPLATE = join(ROOT, "tools/template");
/** Its manifest and its entry in the lockfile are those of any genre that needs no other. */
const SIBLING = "tapa";

const [id = "", ...words] = process.argv.slice(2);
const capitalised = id.split("-").map((word) => word.replace(/^./, (first) => first.toUpperCase()));
const name = words.join(" ") || capitalised.join(" ");
const typeName = capitalised.join("");
const valueName = typeName.replace(/^./, (first) => first.toLowerCase());
const folder = join(ROOT, "packages/genres", id);

function refuse(reason: string): never {
  console.error(`new-genre: ${reason}`);
  process.exit(2);
}

if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(id))
  refuse('expected an id and a name, as in: npm run new-genre -- mine-field "Mine Field"');
if (!/^[\p{L}\d ()'-]+$/u.test(name)) refuse("a name has letters, digits, spaces, brackets, hyphens and apostrophes");
if (existsSync(folder) || PACKAGES.some((each) => each.id === id)) refuse(`@gp/${id} exists already`);

const NAMES: Readonly<Record<string, string>> = {
  "my-genre": id,
  myGenre: valueName,
  MyGenre: typeName,
  "My Genre": name,
};
const renamed = (text: string): string => text.replace(/my-genre|[mM]y ?Genre/g, (found) => NAMES[found]);

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const edit = (path: string, change: (text: string) => string): void =>
  write(join(ROOT, path), change(readFileSync(join(ROOT, path), "utf8")));

/** Adds an entry among those that match, in the order of their first group, which is an id. */
const withEntry = (pattern: RegExp, entry: string) => (text: string) => {
  const entries = [...text.matchAll(pattern)];
  const last = entries[entries.length - 1];
  const at = entries.find((each) => each[1] > id)?.index ?? last.index + last[0].length;
  return text.slice(0, at) + entry + text.slice(at);
};

for (const file of filesIn(TEMPLATE))
  write(join(folder, renamed(relative(TEMPLATE, file))), renamed(readFileSync(file, "utf8")));
const sibling = GENRES.find((each) => each.id === SIBLING)?.folder ?? refuse(`@gp/${SIBLING} is missing`);
const manifest = {
  ...manifestIn(sibling),
  version: "0.0.0",
  description: `${name}: parser, validator, solver and answer key`,
};
write(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2).replaceAll(SIBLING, id)}\n`);
write(join(folder, "tsconfig.json"), readFileSync(join(sibling, "tsconfig.json"), "utf8"));

const key = id.includes("-") ? `"${id}"` : id;
const loader = `  ${key}: async () => (await import("@gp/${id}")).${valueName},\n`;
edit("packages/all/src/loaders.ts", withEntry(/^ {2}.*import\("@gp\/([\w-]+)"\).*\n/gm, loader));
edit("packages/all/package.json", (text) => {
  const { dependencies, ...rest } = JSON.parse(text);
  const sorted = Object.entries({ ...dependencies, [`@gp/${id}`]: "workspace:^" }).sort(([one], [other]) =>
    one < other ? -1 : 1,
  );
  return `${JSON.stringify({ ...rest, dependencies: Object.fromEntries(sorted) }, null, 2)}\n`;
});
// Only links within the workspace are added, so no registry need be asked.
edit("pnpm-lock.yaml", (text) => {
  const importers = /^ {2}packages\/genres\/([\w-]+):\n(?: {4}.*\n)*\n/gm;
  const own = [...text.matchAll(importers)].find((each) => each[1] === SIBLING)?.[0].replace(SIBLING, id) ?? "";
  const link = `      '@gp/${id}':\n        specifier: workspace:^\n        version: link:../genres/${id}\n`;
  return withEntry(/^ {6}'@gp\/([\w-]+)':\n.*\n.*link:\.\.\/genres\/.*\n/gm, link)(withEntry(importers, own)(text));
});
edit(
  "README.md",
  withEntry(
    /^\| \[.*\]\(packages\/genres\/([\w-]+)\).*\n/gm,
    `| [${name}](packages/genres/${id}) | \`@gp/${id}\` | 200 | |\n`,
  ),
);
edit(
  "docs/gallery.md",
  withEntry(
    /^\| \[.*\]\(\.\.\/packages\/genres\/([\w-]+)\/README\.md\).*\n/gm,
    `| [${name}](../packages/genres/${id}/README.md) | ![${name} puzzle](images/${id}.svg) | ![${name} solution](images/${id}-solution.svg) |\n`,
  ),
);
write(join(ROOT, `.changeset/${id}.md`), `---\n"@gp/${id}": minor\n"@gp/all": minor\n---\n\n${name} is a new genre.\n`);
console.log(`made ${relative(ROOT, folder)}`);
