import { TECHNIQUES } from "@gp/solver";
import type { Finding } from "./knowledge.js";
import type { Stage, Unit } from "./stage.js";

const MOST_MARKS_NEARBY = 12;

export const mayReachFar = ({ words }: Unit): boolean => words.isScattered === true && !words.technique;

/** How much of the board a scattered instance needs a look at. Over 1, it is the whole. */
export const reachOf = (stage: Stage, { units, core }: Finding): number =>
  units.some(mayReachFar) ? core.filter((literal) => stage.isNamed(literal)).length / MOST_MARKS_NEARBY : 0;

/** A scattered instance that needs many marks takes a look at the whole board, unless it names its own technique. */
export function weighedByReach(stage: Stage, finding: Finding): Finding {
  const isFar = finding.technique.cost < TECHNIQUES.wholeBoard.cost && reachOf(stage, finding) > 1;
  return isFar ? { ...finding, technique: TECHNIQUES.wholeBoard } : finding;
}
