import { parseSync } from "vite";
import { sourceOf } from "./workspace.js";

/** A name as some source file knows it. */
interface Reference {
  readonly file: string;
  readonly name: string;
}

interface Module {
  /** The text that declares each name. Overloads are joined. */
  readonly declared: ReadonlyMap<string, string>;
  /** The names that are imported or passed on, and where they come from. */
  readonly borrowed: ReadonlyMap<string, Reference>;
  readonly exported: readonly string[];
  /** The files behind `export *`. */
  readonly included: readonly string[];
}

export interface Signature extends Reference {
  readonly text: string;
}

const DECLARED_NAME = /^(?:abstract )?(?:class|const|enum|function|interface|let|namespace|type) ([\w$]+)/;
const PRIVATE_MEMBER = /^(?: +\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)? +(?:private (?!constructor)|#private).*\n/gm;
const DOC_COMMENT = /\/\*\*[\s\S]*?\*\//g;
/** A name, with the module that it is taken from if it is written `import("…").Name`. Strings match, to be passed over. */
const MENTION = /(?:import\("([^"]+)"\)\.)?([\w$]+)(?![\w$]|\??:)|"[^"]*"/g;

function readModule(file: string, types: string): Module {
  const { program, module, comments } = parseSync("types.d.ts", types);
  const declared = new Map<string, string>();
  for (const { start, end } of program.body) {
    const text = types.slice(start, end).replace(/^(export )?(declare )?/, "");
    const name = DECLARED_NAME.exec(text)?.[1];
    const comment = comments.find((each) => each.type === "Block" && each.end === start - 1);
    const doc = comment ? types.slice(comment.start, start) : "";
    if (name) declared.set(name, `${declared.get(name) ?? ""}${doc}${text.replace(PRIVATE_MEMBER, "")}\n`);
  }

  const borrowed = new Map<string, Reference>();
  const borrow = (as: string | null, name: string | null, specifier: string | undefined): void => {
    const source = specifier === undefined ? file : sourceOf(specifier, file);
    if (as && name && source && (as !== name || source !== file)) borrowed.set(as, { file: source, name });
  };
  for (const { entries, moduleRequest } of module.staticImports) {
    for (const { localName, importName } of entries) borrow(localName.value, importName.name, moduleRequest.value);
  }
  const exports = module.staticExports.flatMap(({ entries }) => entries);
  for (const { exportName, importName, localName, moduleRequest } of exports) {
    if (!borrowed.has(exportName.name ?? "")) {
      borrow(exportName.name, importName.name ?? localName.name, moduleRequest?.value);
    }
  }

  return {
    declared,
    borrowed,
    exported: exports.flatMap(({ exportName }) => exportName.name ?? []),
    included: exports.flatMap(({ exportName, moduleRequest }) =>
      exportName.name === null && moduleRequest ? (sourceOf(moduleRequest.value, file) ?? []) : [],
    ),
  };
}

/** Follows names through emitted types to their declarations. */
export class Signatures {
  private readonly modules = new Map<string, Module>();

  constructor(private readonly typesOf: (source: string) => string) {}

  /** What a file exports, by the name that it is exported as. */
  exportsOf(file: string): Map<string, Signature> {
    const { exported, included } = this.moduleOf(file);
    const all = new Map(included.flatMap((other) => [...this.exportsOf(other)]));
    for (const name of exported) {
      const signature = this.find({ file, name });
      if (!signature) throw new Error(`cannot find the declaration of ${name}, which ${file} exports`);
      all.set(name, signature);
    }
    return all;
  }

  /** The declarations that a signature names. */
  mentionedBy({ file, text }: Signature): Signature[] {
    return [...text.replace(DOC_COMMENT, "").matchAll(MENTION)].flatMap(([, specifier, name]) => {
      const source = specifier ? sourceOf(specifier, file) : file;
      return (source && name && this.find({ file: source, name })) || [];
    });
  }

  private find({ file, name }: Reference): Signature | undefined {
    const { declared, borrowed, included } = this.moduleOf(file);
    const text = declared.get(name);
    if (text) return { file, name, text };
    const origin = borrowed.get(name);
    return origin ? this.find(origin) : included.map((other) => this.find({ file: other, name })).find(Boolean);
  }

  private moduleOf(file: string): Module {
    const module = this.modules.get(file) ?? readModule(file, this.typesOf(file));
    this.modules.set(file, module);
    return module;
  }
}
