import { torus } from "@gp/grid";
import { type Masyu, requireCircles } from "@gp/masyu";
import { countModel, type Literal, loopVariables, type Model, requireSingleLoop, solveModel } from "@gp/solver";

/** The loop may leave the grid on one side, and come back on the other. */
function onTorus(model: Model, puzzle: Masyu): readonly Literal[] {
  const loop = loopVariables(model, torus(puzzle));
  requireCircles(model, loop, puzzle.grid);
  requireSingleLoop(model, loop);
  return loop.joins;
}

/** A solution says, for each edge of the torus, whether the loop runs along it. */
export const solveOnTorus = (puzzle: Masyu) => solveModel((model) => onTorus(model, puzzle), { timeoutMs: 5000 });

export const countOnTorus = (puzzle: Masyu) => countModel((model) => onTorus(model, puzzle));
