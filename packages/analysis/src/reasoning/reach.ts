import { TECHNIQUES } from "@gp/solver";
import type { Finding } from "./knowledge.js";
import type { Stage, Unit } from "./stage.js";

const MOST_MARKS_NEARBY = 12;

export const mayReachFar = ({ words }: Unit): boolean => words.isScattered === true && !words.technique;

/** A scattered instance that needs many marks takes a look at the whole board, unless it names its own technique. */
export function weighedByReach(stage: Stage, finding: Finding): Finding {
  const { units, core, technique } = finding;
  const isFar =
    technique.cost < TECHNIQUES.wholeBoard.cost &&
    units.some(mayReachFar) &&
    core.filter((literal) => stage.isNamed(literal)).length > MOST_MARKS_NEARBY;
  return isFar ? { ...finding, technique: TECHNIQUES.wholeBoard } : finding;
}
