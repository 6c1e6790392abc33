import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "tsup";
import { bundledLicences } from "./licences.js";

// All is bundled into main.js but the worker pool. It is CommonJS, which Node starts sooner and can keep as bytecode.
export default defineConfig(({ outDir = "dist" }) => ({
  entry: {
    main: "src/main.ts",
    gp: "src/start/gp.ts",
    worker: "src/start/worker.ts",
    "warm-up": "src/start/warm-up.ts",
  },
  tsconfig: "../../tsconfig.json",
  format: "cjs",
  outExtension: () => ({ js: ".js" }),
  target: "node20",
  minifyWhitespace: true,
  clean: true,
  silent: true,
  removeNodeProtocol: false,
  esbuildPlugins: [
    bundledLicences,
    {
      // Commander loads this for subcommands that are programs of their own, and gp has none.
      name: "no-child-process",
      setup(build) {
        build.onResolve({ filter: /^node:child_process$/ }, ({ path }) => ({ path, namespace: "unused" }));
        build.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
      },
    },
  ],
  async onSuccess() {
    // ASCII needs no decoding, and esbuild leaves other characters in regular expressions as they are.
    const bundle = join(outDir, "main.js");
    const escaped = (sign: string) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
    writeFileSync(bundle, readFileSync(bundle, "utf8").replace(/[\u0080-\uffff]/g, escaped));
    writeFileSync(join(outDir, "package.json"), '{ "type": "commonjs" }\n');
    execFileSync(process.execPath, [join(outDir, "warm-up.js"), "solve", "--jobs", "1", "../../samples"], {
      stdio: ["ignore", "ignore", "inherit"],
    });
    rmSync(join(outDir, "warm-up.js"));
  },
}));
