import type { Variables } from "@gp/genre";
import {
  type ArmClue,
  forEachArmClue,
  type LoopVariables,
  loopPicture,
  loopVariables,
  type Model,
  requireArmSum,
  requireEqualArms,
  requireOneLoop,
  requireUnbroken,
  requireUnequalArms,
  TECHNIQUES,
} from "@gp/solver";
import { type BalanceClue, type BalanceLoop, nameOfClue } from "./parse.js";

export interface BalanceLoopVariables extends Variables {
  readonly loop: LoopVariables;
}

const ON_LOOP = {
  name: "the rule that clues are on the loop",
  technique: TECHNIQUES.evident,
  broken: () => "the loop misses a clue",
};

function meaningOf(clue: BalanceClue): ArmClue {
  const { colour, sum } = clue;
  const rules = ["unbroken", "clue-on-loop"];
  if (sum !== null) rules.push("arm-sum");
  if (colour) rules.push(colour === "W" ? "white-square" : "black-circle");
  return { name: nameOfClue(clue), balance: colour && (colour === "W" ? "equal" : "unequal"), sum, rules };
}

export function build(model: Model, puzzle: BalanceLoop): BalanceLoopVariables {
  const loop = loopVariables(model, puzzle);
  const clues = puzzle.grid.map((clue) => clue && meaningOf(clue));
  model.rule("clue-on-loop", () =>
    model.clues("grid", clues, (_, cell) =>
      model.instance(
        () => ON_LOOP,
        () => model.require(loop.visits(cell)),
      ),
    ),
  );
  forEachArmClue(model, loop, "grid", clues, ({ balance, sum }, arms) => {
    if (sum !== null) model.rule("arm-sum", () => requireArmSum(model, arms, sum));
    if (balance === "equal") model.rule("white-square", () => requireEqualArms(model, arms));
    if (balance === "unequal") model.rule("black-circle", () => requireUnequalArms(model, arms));
  });
  model.rule("unbroken", () => requireUnbroken(model, loop));
  model.rule("one-loop", () => requireOneLoop(model, loop));
  return { loop, picture: loopPicture(loop) };
}
