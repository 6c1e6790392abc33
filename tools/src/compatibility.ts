import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type ESTree, parseSync, Visitor } from "vite";
import { ROOT } from "./workspace.js";

/** Only the libraries make these, so they may gain members that a user's object would lack. */
const MAY_GROW = new Set([
  "DraftContext",
  "Generated",
  "Genre",
  "GenreRules",
  "Grade",
  "Hints",
  "Step",
  "Audit",
  "NoSolution",
  "SeveralSolutions",
  "Workshop",
  // What a genre's `build` returns.
  "BattleshipsVariables",
  "CountriesVariables",
  "FillominoVariables",
  "LitsVariables",
  "OverlappingSquaresVariables",
  "PillsVariables",
]);

const SAMPLE = "{ rows: number; columns: number; grid: string[] }";

interface Declaration {
  readonly name: string;
  readonly kind: string;
  readonly text: string;
  /** `<P extends Puzzle, S>` and `<P, S>`. */
  readonly parameters: string;
  readonly parameterNames: string;
}

interface Section {
  /** Absent for the types that a package does not export. */
  readonly specifier?: string;
  readonly declarations: readonly Declaration[];
  readonly repeated: readonly string[];
}

/** TypeScript lets a method narrow its parameters unnoticed, but not a property that holds a function. */
function withoutMethods(code: string): string {
  const edits: { at: number; length: number; text: string }[] = [];
  const rewrite = (keyEnd: number, returnType: ESTree.Span | null | undefined): void => {
    const at = code.slice(keyEnd).search(/[<(]/) + keyEnd;
    if (returnType) edits.push({ at, length: 0, text: ": " }, { at: returnType.start, length: 1, text: " =>" });
  };
  const visitMember = (member: ESTree.MethodDefinition): void => {
    if (member.kind === "method" && !member.static) rewrite(member.key.end, member.value.returnType);
  };
  new Visitor({
    TSMethodSignature: ({ kind, key, returnType }) => void (kind === "method" && rewrite(key.end, returnType)),
    MethodDefinition: visitMember,
  }).visit(parseSync("api.d.ts", code).program);
  return edits
    .sort((one, other) => other.at - one.at)
    .reduce((text, edit) => text.slice(0, edit.at) + edit.text + text.slice(edit.at + edit.length), code);
}

function sectionsOf(report: string): Section[] {
  return [...report.matchAll(/^## (?:`(.*)`|.*)\n\n```ts\n([\s\S]*?)^```/gm)].map(([, specifier, listing]) => {
    // The names within a destructured parameter are no part of its type.
    const code = withoutMethods(listing.replace(/(?<=[(,] ?)\{[\w,:. ]*\}(?=\??:)/g, (_, at) => `options${at}`));
    const declarations = parseSync("api.d.ts", code).program.body.flatMap((node): Declaration[] => {
      const text = code.slice(node.start, node.end);
      const [, kind, name] = /^(class|const|function|interface|type) ([\w$]+)/.exec(text) ?? [];
      const generic = "typeParameters" in node ? node.typeParameters : undefined;
      const parameters = generic ? code.slice(generic.start, generic.end) : "";
      const parameterNames = generic ? `<${generic.params.map((each) => each.name.name)}>` : "";
      return kind ? [{ name, kind, text, parameters, parameterNames }] : [];
    });
    return { specifier, declarations, repeated: /^export \{([^}]*)\}/m.exec(code)?.[1].match(/[\w$]+/g) ?? [] };
  });
}

/** Lines that compile only if today's export can stand in for the released one. */
function checksOf({ name, kind, text, parameters, parameterNames }: Declaration, entry: string): string[] {
  const [now, was] = [`${entry}.${name}`, `${entry}_${name}`];
  // TypeScript cannot compare two types that pick among the keys of an unknown one, so those are tried on a sample.
  const [open, applied] = /\[\w+ in Exclude<keyof /.test(text) ? ["", `<${SAMPLE}>`] : [parameters, parameterNames];
  const fits = (from: string, to: string): string => `(${open}(value: ${from}${applied}): ${to}${applied} => value);`;
  const isValue = kind === "const" || kind === "function" || kind === "class";
  return [
    `declare ${text.replace(`${kind} ${name}`, `${kind} ${was}`).replace(/\n\s*/g, " ")}`,
    isValue ? `((value: typeof ${now}): typeof ${was} => value);` : "",
    kind === "interface" ? fits(now, was) : "",
    !isValue && !MAY_GROW.has(name) ? fits(was, now) : "",
  ];
}

/** The released signatures of one package. The types that they name are today's, as in a user's program. */
function programFor(own: readonly Section[], all: readonly Section[]): string[] {
  const declared = new Set<string>();
  const texts = all.flatMap((each) => (own.includes(each) || !each.specifier ? each.declarations : []));
  const used = new Set(texts.flatMap(({ text }) => text.match(/[\w$]+/g) ?? []));
  const imports = [...own, ...all].flatMap(({ specifier, declarations }) =>
    declarations.flatMap(({ name, text }) => {
      if (declared.has(name) || (specifier && !used.has(name))) return [];
      declared.add(name);
      return specifier ? `import type { ${name} } from "${specifier}";` : `declare ${text.replace(/\n\s*/g, " ")}`;
    }),
  );
  const checks = own.flatMap(({ specifier, declarations, repeated }, index) =>
    specifier
      ? [
          `import type * as entry${index} from "${specifier}";`,
          ...repeated.map((name) => `import type { ${name} as repeated${index}_${name} } from "${specifier}";`),
          ...declarations.map((each) => checksOf(each, `entry${index}`).join(" ")),
        ]
      : [],
  );
  return [...imports, ...checks];
}

/** What a program written against these API reports could no longer do, in the type checker's words. */
export function breaksOf(reports: Readonly<Record<string, string>>): string[] {
  const packages = Object.entries(reports).map(([file, report]) => ({ file, sections: sectionsOf(report) }));
  const all = packages.flatMap(({ sections }) => sections);
  // Inside the workspace, so that its settings and its types for Node are found.
  const folder = mkdtempSync(join(ROOT, ".compatibility-"));
  try {
    for (const { file, sections } of packages)
      writeFileSync(join(folder, `${file}.ts`), programFor(sections, all).join("\n"));
    const project = { extends: "../tsconfig.json", compilerOptions: { noUnusedLocals: false }, include: ["*.ts"] };
    writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(project));
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    const { stdout, stderr, status } = spawnSync(process.execPath, [tsc], { cwd: folder, encoding: "utf8" });
    return status === 0 ? [] : `${stdout}${stderr}`.trim().split(/\n(?=\S)/);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
