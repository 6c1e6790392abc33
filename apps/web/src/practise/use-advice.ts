import { type Marks, type Violation, withGivens } from "@gp/genre";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Loaded } from "../reading.js";
import { useSolver } from "../solving/use-solver.js";
import { type Advice, adviceOfHint, adviceOfViolations } from "./advice.js";

interface Adviser {
  /** What was asked for, until the next move, or else the rules that are broken. */
  readonly advice?: Advice;
  readonly cancelHint?: () => void;
  hint(): void;
  /** Judges the marks as if they were finished. */
  check(): void;
}

/** A run of quick moves is judged once. */
const PAUSE_MS = 150;

const STRAY_LINE: Advice = { tone: "fault", sentences: ["There is a line that is no part of the loop."], overlays: [] };

export function useAdvice(loaded: Loaded, marks: Marks, isSolved: boolean): Adviser {
  const { genre, puzzle } = loaded;
  const [marker] = useSolver();
  const [hinter, hinterJob] = useSolver();
  const [broken, setBroken] = useState<readonly Violation[]>([]);
  const [asked, setAsked] = useState<Advice>();
  const progress = useMemo(() => withGivens(genre, puzzle, marks), [genre, puzzle, marks]);

  useLayoutEffect(() => {
    hinter.cancel();
    setAsked(undefined);
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const found = await marker.run("brokenRules", genre, puzzle, progress);
      if (found && isCurrent) setBroken(found);
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [genre, puzzle, progress, marker, hinter]);

  const faults = useMemo(() => (broken.length > 0 ? adviceOfViolations(broken) : undefined), [broken]);
  return {
    advice: isSolved ? undefined : (asked ?? faults),
    cancelHint: hinterJob && (() => hinter.cancel()),
    hint: () =>
      hinter.run("hint", genre, puzzle, progress).then((hints) => hints && setAsked(adviceOfHint(loaded, hints))),
    check() {
      const violations = genre.validate(puzzle, genre.definition.solution.fromMarks(progress, puzzle));
      setAsked(violations.length > 0 ? adviceOfViolations(violations) : STRAY_LINE);
    },
  };
}
