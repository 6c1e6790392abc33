import type { Genre, Puzzle } from "@gp/genre";
import { FOR_HINTS, Model, TRUE } from "@gp/solver";
import { type Finding, Knowledge } from "./knowledge.js";
import { Narrator } from "./narration.js";
import { Refuter } from "./refutations.js";
import { Stage } from "./stage.js";
import type { Thought } from "./step.js";
import { Supporter } from "./support.js";
import { TWO_TOGETHER } from "./techniques.js";
import { Teller } from "./telling.js";

/** Nobody reads a longer proof. */
const MOST_LINKS = 16;

const AMONG_THE_EVIDENT: Finding = {
  technique: TWO_TOGETHER,
  units: [],
  conclusions: [],
  core: [],
  moment: 0,
  supposed: TRUE,
};

/**
 * Why a puzzle has no solution: each step that is forced, and then the rule that breaks. There is none where that takes
 * a search or many steps, or, with `reach` "alone", more than one instance.
 */
export function contradictionIn(
  genre: Genre<Puzzle, unknown>,
  puzzle: Puzzle,
  deadline: number,
  reach: "alone" | "chain",
): Thought[] | undefined {
  const stage = new Stage(genre, puzzle, new Model({ deadline, ...FOR_HINTS }));
  const knowledge = new Knowledge(stage, []);
  const refuter = new Refuter(knowledge);
  const finding = !knowledge.isSound
    ? AMONG_THE_EVIDENT
    : (refuter.brokenAlone() ?? (reach === "chain" ? refuter.outright() : undefined));
  if (!finding || finding.units.length + (finding.asides?.length ?? 0) > 2 * MOST_LINKS) return undefined;
  const supporter = new Supporter(knowledge, stage.twin());
  const chain = supporter.chain(finding);
  const length = chain.links.reduce((sum, { aside }) => sum + 1 + (aside?.links.length ?? 0), 0);
  const teller = new Teller(knowledge, supporter, knowledge.engine.moment);
  return length > MOST_LINKS ? undefined : new Narrator(knowledge).thoughtsOf(chain, teller);
}
