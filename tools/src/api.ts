// Writes the reports in api/. With --check, it only fails if one of them is out of date.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { apiReport } from "./api-report.js";
import { emitDeclarations } from "./declarations.js";
import { Signatures } from "./signatures.js";
import { PUBLISHED, ROOT } from "./workspace.js";

function currentReports(): Map<string, string> {
  const scratch = mkdtempSync(join(tmpdir(), "gp-api-"));
  try {
    const typesPath = emitDeclarations(scratch);
    const signatures = new Signatures((source) => readFileSync(typesPath(source), "utf8"));
    const libraries = PUBLISHED.filter(({ kind }) => kind !== "app");
    return new Map(libraries.map((library) => [`${library.id}.md`, apiReport(library, signatures)]));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;
const folder = join(ROOT, "api");
const reports = currentReports();
mkdirSync(folder, { recursive: true });

for (const name of new Set([...reports.keys(), ...readdirSync(folder)])) {
  const path = join(folder, name);
  const report = reports.get(name);
  if (existsSync(path) && readFileSync(path, "utf8") === report) continue;
  if (check) {
    console.error(`api/${name} is out of date: run "npm run api" and read the diff`);
    process.exitCode = 1;
  } else if (report === undefined) rmSync(path);
  else writeFileSync(path, report);
}
