import { readFileSync } from "node:fs";
import { parseSync, Visitor } from "vite";
import { filesIn, sourceOf } from "../src/workspace.js";

export const codeIn = (folder) => filesIn(folder).filter((file) => /\.[jt]sx?$/.test(file));

function scan(file) {
  const imports = [];
  const names = new Set();
  const noteImport = ({ source, importKind, exportKind }) => {
    if (source?.value) imports.push({ specifier: source.value, typeOnly: (importKind ?? exportKind) === "type" });
  };
  new Visitor({
    ImportDeclaration: noteImport,
    ImportExpression: noteImport,
    ExportAllDeclaration: noteImport,
    ExportNamedDeclaration: noteImport,
    TSImportType: ({ source }) => noteImport({ source, importKind: "type" }),
    MemberExpression: ({ object }) => names.add(object.name),
    CallExpression: ({ callee }) => names.add(callee.name),
  }).visit(parseSync(file, readFileSync(file, "utf8")).program);
  return { imports, names };
}

const scans = new Map();

/** What a file imports, and the names that it calls or reads a member of. */
export function scanOf(file) {
  if (!scans.has(file)) scans.set(file, scan(file));
  return scans.get(file);
}

/** The names of the packages that some files import, Node's own included. */
export const packagesImportedBy = (files) =>
  new Set(
    files
      .flatMap((file) => scanOf(file).imports)
      .flatMap(({ specifier }) => specifier.match(/^(?:@[^/]+\/)?[^./][^/]*/) ?? []),
  );

/** The source files that are loaded along with one. */
export function loadedWith(first) {
  const files = new Set([first]);
  for (const file of files) {
    for (const { specifier, typeOnly } of scanOf(file).imports) {
      const source = sourceOf(specifier, file);
      if (source && !typeOnly) files.add(source);
    }
  }
  return [...files];
}
