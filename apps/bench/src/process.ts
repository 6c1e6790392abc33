import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Genre } from "@gp/genre";
import { times } from "@gp/grid";
import { ownCases } from "./cases.js";
import { median } from "./statistics.js";
import { figure } from "./table.js";

const GP = fileURLToPath(new URL("../../cli/dist/gp.js", import.meta.url));
const STARTS = 41;
const BATCHES = [10_000, 100_000];
const TELL_PEAK = new URL("./tell-peak.js", import.meta.url).href;

function runNode(words: readonly string[]): { ms: number; told: string } {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, words, {
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`node ${words.join(" ")} failed: ${stderr}`);
  return { ms: performance.now() - start, told: stderr };
}

/** The whole `gp solve` process: on one puzzle against an empty Node, and on long batches. */
export function processReport(genre: Genre | undefined): string {
  if (!genre) throw new Error("name a genre whose usual size is 10×10");
  if (!existsSync(GP)) throw new Error("build the command first: npm run build:cli");
  const folder = mkdtempSync(join(tmpdir(), "gp-bench-"));
  const file = join(folder, "puzzles.gp");
  try {
    writeFileSync(file, ownCases(genre)[0].puzzle);
    const pairs = times(STARTS, () => [runNode(["-e", "0"]).ms, runNode([GP, "solve", file]).ms]);
    const [empty, solving] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
    const batches = BATCHES.map((count) => {
      writeFileSync(file, `${genre.definition.example}---\n`.repeat(count));
      const { ms, told } = runNode(["--import", TELL_PEAK, GP, "solve", "--json", "--jobs", "1", file]);
      return `${figure(count)} small puzzles on one thread: ${figure(ms / 1000, " s")}, peak memory ${figure(Number(told), " MB")}`;
    });
    const start = `gp solve on one 10×10 ${genre.name}: ${figure(solving, " ms")}; node -e 0: ${figure(empty, " ms")}; ${figure(solving / empty, "×")}`;
    return [start, ...batches].join("\n");
  } finally {
    rmSync(folder, { recursive: true });
  }
}
