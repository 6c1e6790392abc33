import type { Explanation, Grade } from "@gp/analysis";
import type { Puzzle, SolveResult } from "@gp/genre";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Loaded } from "../reading.js";
import { useSolver } from "../solving/use-solver.js";

export interface Findings {
  readonly result?: SolveResult<unknown>;
  /** These follow the result, and may take much longer. */
  readonly grade?: Grade | undefined;
  readonly explanation?: Explanation<Puzzle, unknown>;
}

export interface Verdict extends Findings {
  /** There while the solver is at work. */
  readonly cancel?: () => void;
  retry(): void;
}

/** Judges each puzzle as it comes. What was found for one is never shown for another. */
export function useVerdict(loaded?: Loaded): Verdict {
  const [solver, job] = useSolver();
  const [found, setFound] = useState<Findings & { of?: Loaded }>({});

  async function judge(): Promise<void> {
    if (!loaded) return;
    const result = await solver.run("solve", loaded.genre, loaded.puzzle);
    if (!result) return;
    setFound({ of: loaded, result });
    const graded =
      result.status === "unique" ? await solver.run("grade", loaded.genre, loaded.puzzle) : { grade: undefined };
    if (!graded) return;
    setFound({ of: loaded, result, ...graded });
    const explanation = await solver.run("explain", loaded.genre, loaded.puzzle, loaded.solution, loaded.progress);
    if (explanation) setFound({ of: loaded, result, ...graded, explanation });
  }

  useLayoutEffect(() => {
    judge();
    return () => solver.cancel();
  }, [loaded]);
  return { ...(found.of === loaded ? found : {}), cancel: job && (() => solver.cancel()), retry: judge };
}
