import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

type Versions = Readonly<Record<string, string>>;

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly private?: boolean;
  readonly exports?: Readonly<Record<string, unknown>>;
  readonly dependencies?: Versions;
  readonly devDependencies?: Versions;
}

export interface Package {
  /** The name without its scope, which is also the name of its folder. */
  readonly id: string;
  readonly kind: "library" | "genre" | "app";
  readonly folder: string;
  readonly manifest: Manifest;
}

export const manifestIn = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

const packagesIn = (parent: string, kind: Package["kind"]): Package[] =>
  readdirSync(join(ROOT, parent))
    .map((id) => join(ROOT, parent, id))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => ({ id: basename(folder), kind, folder, manifest: manifestIn(folder) }));

export const GENRES = packagesIn("packages/genres", "genre");
export const PACKAGES = [...packagesIn("packages", "library"), ...GENRES, ...packagesIn("apps", "app")];
export const PUBLISHED = PACKAGES.filter(({ manifest }) => !manifest.private);

export const packageNamed = (name: string): Package | undefined =>
  PACKAGES.find(({ manifest }) => manifest.name === name);

/** Something that users can import, such as `@gp/masyu/rules`. */
export interface Entry {
  readonly specifier: string;
  readonly owner: Package;
  readonly source: string;
}

export const ENTRIES: readonly Entry[] = PUBLISHED.flatMap((owner) =>
  Object.keys(owner.manifest.exports ?? {}).map((path) => ({
    specifier: owner.manifest.name + path.slice(1),
    owner,
    source: join(owner.folder, "src", `${path === "." ? "index" : path}.ts`),
  })),
);

/** The source file that an import leads to, unless it leads out of the workspace. */
export const sourceOf = (specifier: string, importer: string): string | undefined =>
  specifier.startsWith(".")
    ? join(dirname(importer), specifier.replace(/\.js$/, ".ts"))
    : ENTRIES.find((entry) => entry.specifier === specifier)?.source;

/** A package's name and those of all that it needs, within the workspace: at run time, or with `dev` at all. */
export function withDependencies(name: string, { dev = false } = {}): Set<string> {
  const names = new Set([name]);
  for (const each of names) {
    const manifest = packageNamed(each)?.manifest;
    const needed = { ...manifest?.dependencies, ...(dev && manifest?.devDependencies) };
    for (const other of Object.keys(needed)) if (other.startsWith("@gp/")) names.add(other);
  }
  return names;
}

/** The paths of all files in a folder, at any depth, but for what is installed or built. */
export const filesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => name !== "node_modules" && name !== "dist" && !name.startsWith("."))
    .flatMap((each) => (each.isDirectory() ? filesIn(join(folder, each.name)) : join(folder, each.name)));
