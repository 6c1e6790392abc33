import type { Step } from "@gp/analysis";
import { type Marks, type Violation, withGivens } from "@gp/genre";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Loaded } from "../reading.js";
import { useSolver } from "../solving/use-solver.js";
import { type Advice, adviceOfEnding, adviceOfFaults, adviceOfGaps, adviceOfStep, type Stage } from "./advice.js";

export interface Adviser {
  /** What was asked for, until the next move, or else the rules that are broken. */
  readonly advice?: Advice | undefined;
  /** The hint that is being shown, and how much of it. */
  readonly hinted?: { readonly step: Step; readonly stage: Stage } | undefined;
  readonly cancelHint?: (() => void) | undefined;
  hint(): void;
  setStage(stage: Stage): void;
  /** Says what is wrong, or else what is still missing. */
  check(): void;
}

/** A run of quick moves is judged once. */
const PAUSE_MS = 150;

/** It says nothing while it `isSilent`. */
export function useAdvice(loaded: Loaded, marks: Marks, isSilent: boolean): Adviser {
  const { genre, puzzle } = loaded;
  const [marker] = useSolver();
  const [hinter, hinterJob] = useSolver();
  const [broken, setBroken] = useState<readonly Violation[]>([]);
  const [asked, setAsked] = useState<Advice | NonNullable<Adviser["hinted"]>>();
  const progress = useMemo(() => withGivens(genre, puzzle, marks), [genre, puzzle, marks]);

  useLayoutEffect(() => {
    hinter.cancel();
    setAsked(undefined);
    if (isSilent) return setBroken([]);
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const found = await marker.run("brokenRules", genre, puzzle, progress);
      if (found && isCurrent) setBroken(found);
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [genre, puzzle, progress, isSilent, marker, hinter]);

  const hinted = asked && "step" in asked ? asked : undefined;
  const advice = useMemo(() => {
    if (asked) return "step" in asked ? adviceOfStep(loaded, asked.step, asked.stage) : asked;
    return broken.length > 0 ? adviceOfFaults(broken) : undefined;
  }, [loaded, asked, broken]);
  return {
    advice: isSilent ? undefined : advice,
    hinted,
    cancelHint: hinterJob && (() => hinter.cancel()),
    setStage: (stage) => hinted && setAsked({ ...hinted, stage }),
    async hint() {
      const hints = await hinter.run("hint", genre, puzzle, progress);
      if (hints) setAsked(hints.steps[0] ? { step: hints.steps[0], stage: "place" } : adviceOfEnding(hints));
    },
    async check() {
      const faults = await hinter.run("brokenRules", genre, puzzle, progress);
      const gaps = genre.validate(puzzle, genre.definition.solution.fromMarks(progress, puzzle));
      if (faults) setAsked(faults.length > 0 ? adviceOfFaults(faults) : adviceOfGaps(loaded, gaps));
    },
  };
}
