import type { Hints } from "@gp/analysis";
import type { Marks, Violation } from "@gp/genre";
import { factOverlay, type Overlay, overlaysOf, paragraphsOf } from "@gp/render";
import type { Loaded } from "../reading.js";

/** Something to tell the solver, in words and on the grid. */
export interface Advice {
  readonly tone: "hint" | "fault";
  readonly sentences: readonly string[];
  readonly overlays: readonly Overlay[];
  /** The marks with the hint followed. */
  readonly progress?: Marks;
}

const MOST_SENTENCES = 4;

const ENDINGS: Partial<Record<Hints["status"], string>> = {
  solved: "There is nothing left to find.",
  stuck: "Nothing more is forced: this puzzle has several solutions.",
  none: "This puzzle has no solution.",
};

export function adviceOfHint(loaded: Loaded, { status, steps: [step], mistake }: Hints): Advice {
  if (mistake) return { tone: "fault", sentences: [mistake.sentence], overlays: [factOverlay("fault", mistake.facts)] };
  if (!step) return { tone: "hint", sentences: [ENDINGS[status] ?? "No hint was found."], overlays: [] };
  const overlays = overlaysOf(loaded.genre, loaded.puzzle, step);
  return { tone: "hint", sentences: paragraphsOf(step).map(({ text }) => text), overlays, progress: step.progress };
}

export function adviceOfViolations(violations: readonly Violation[]): Advice {
  const messages = [...new Set(violations.map(({ message }) => message))];
  const more = messages.length > MOST_SENTENCES ? [`And ${messages.length - MOST_SENTENCES} more.`] : [];
  return {
    tone: "fault",
    sentences: [...messages.slice(0, MOST_SENTENCES), ...more],
    overlays: [{ tone: "fault", cells: [...new Set(violations.flatMap(({ cells }) => cells))] }],
  };
}
