import { times } from "@gp/grid";
import type { TapaClue } from "./parse.js";

const FULL_RING = 0xff;

/** A ring's runs as a string of digits. Doubling the ring joins the run that passes its start. */
function runsIn(pattern: number): string {
  if (pattern === 0 || pattern === FULL_RING) return pattern === 0 ? "0" : "8";
  const bits = pattern.toString(2).padStart(8, "0");
  const gap = bits.indexOf("0");
  return (bits + bits)
    .slice(gap, gap + 8)
    .replace(/1+/g, (run) => `${run.length}`)
    .replaceAll("0", "");
}

function spells(runs: string, clue: TapaClue): boolean {
  const unclaimed = clue.reduce((left: string, length) => left.replace(`${length}`, ""), runs);
  return runs.length === clue.length && unclaimed.length === clue.filter((length) => length === "?").length;
}

const patternsByClue = new Map<string, readonly number[]>();

/** The shadings of a ring that fit a clue, one bit for each place. */
export function ringPatterns(clue: TapaClue): readonly number[] {
  const name = clue.join("");
  let patterns = patternsByClue.get(name);
  if (!patterns) {
    patterns = Object.freeze(
      times(FULL_RING + 1, (pattern) => pattern).filter((pattern) => spells(runsIn(pattern), clue)),
    );
    if (patterns.length > 0) patternsByClue.set(name, patterns);
  }
  return patterns;
}
