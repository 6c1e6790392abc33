import { sep } from "node:path";
import type { Signature, Signatures } from "./signatures.js";
import { ENTRIES, type Package } from "./workspace.js";

const keyOf = ({ file, name }: Signature): string => `${name} ${file}`;

const section = (title: string, texts: ReadonlyMap<string, string>): string =>
  `## ${title}\n\n\`\`\`ts\n${[...texts.keys()]
    .sort()
    .map((key) => texts.get(key))
    .join("\n")}\`\`\`\n`;

/** Every export of a package with its signature, and the package's other types that those signatures rest on. */
export function apiReport(library: Package, signatures: Signatures): string {
  const isOwn = ({ file }: Signature): boolean => file.startsWith(library.folder + sep);
  const shown = new Map<string, Signature>();

  const sections = ENTRIES.filter(({ owner }) => owner === library).map(({ specifier, source }) => {
    const texts = new Map<string, string>();
    const repeated: string[] = [];
    for (const [name, signature] of signatures.exportsOf(source)) {
      if (shown.has(keyOf(signature))) repeated.push(`  ${name},\n`);
      else texts.set(name, name === signature.name ? signature.text : `// Exported as ${name}.\n${signature.text}`);
      shown.set(keyOf(signature), signature);
    }
    if (repeated.length > 0) texts.set("", `// As above.\nexport {\n${repeated.sort().join("")}};\n`);
    return section(`\`${specifier}\``, texts);
  });

  const hidden = new Map<string, string>();
  for (const signature of shown.values()) {
    for (const other of signatures.mentionedBy(signature).filter(isOwn)) {
      if (shown.has(keyOf(other))) continue;
      shown.set(keyOf(other), other);
      hidden.set(keyOf(other), other.text);
    }
  }
  if (hidden.size > 0) sections.push(section("Not exported, but part of the signatures above", hidden));

  return [`# The API of ${library.manifest.name}\n\nWritten by \`npm run api\`.\n`, ...sections].join("\n");
}
