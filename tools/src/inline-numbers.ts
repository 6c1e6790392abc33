import { transform } from "esbuild";

const NUMBER_CONSTANT = /^var ([A-Z][A-Z_\d]*) = (-?[\d.]+(?:e-?\d+)?);\n/gm;

/**
 * A step for tsup that writes each numeric constant where it is used, unless the file exports it. Bundling turns
 * constants into variables, which neither a site's minifier nor the JavaScript engine will fold.
 */
export const inlineNumbers = {
  name: "inline-numbers",
  async renderChunk(bundled: string): Promise<{ code: string }> {
    const exported = new Set(/^export \{[^}]*\}/m.exec(bundled)?.[0].match(/\w+/g));
    const define: Record<string, string> = {};
    const rest = bundled.replace(NUMBER_CONSTANT, (declaration, name: string, value: string) => {
      if (exported.has(name)) return declaration;
      define[name] = value;
      return "";
    });
    return { code: (await transform(rest, { define })).code };
  },
};
