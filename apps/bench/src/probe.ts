// Runs in a process of its own, so that it starts cold and its peak memory is its own.
import { readFileSync } from "node:fs";
import { loadGenre } from "@gp/all";
import type { Measurement, Order, Timing } from "./measure.js";
import { peakMegabytes } from "./peak-memory.js";
import { median } from "./statistics.js";

const WARM_UP_MS = 2000;
const REPEATS = 5;
/** A solve this long warms itself up, and is not repeated more than once. */
const LONG_MS = 200;

const { puzzles, timeoutMs, warm }: Order = JSON.parse(readFileSync(0, "utf8"));
const genres = await Promise.all(puzzles.map(({ genre }) => loadGenre(genre)));

function solve(index: number): { status: string; ms: number } {
  const start = performance.now();
  const { status } = genres[index].solve(genres[index].parse(puzzles[index].puzzle), { timeoutMs });
  return { status, ms: performance.now() - start };
}

const cold = puzzles.map((_, index) => solve(index));
const quick = [...cold.keys()].filter((index) => cold[index].ms < LONG_MS);
for (let spent = 0, turn = 0; warm && quick.length > 0 && spent < WARM_UP_MS; turn++)
  spent += solve(quick[turn % quick.length]).ms;

// Whole passes, so that no puzzle is solved twice running and gains from the processor's caches.
const samples = cold.map((): number[] => []);
for (let pass = 0; warm && pass < REPEATS; pass++) {
  cold.forEach(({ status, ms }, index) => {
    if (status !== "timeout" && (pass === 0 || ms < LONG_MS)) samples[index].push(solve(index).ms);
  });
}

const timings = cold.map(
  ({ status, ms }, index): Timing => ({
    status,
    coldMs: ms,
    warmMs: samples[index].length > 0 ? median(samples[index]) : ms,
  }),
);
const measurement: Measurement = { timings, peakMegabytes: peakMegabytes() };
console.log(JSON.stringify(measurement));
