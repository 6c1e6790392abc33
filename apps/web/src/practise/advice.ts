import { describePlace, type Fact, type Hints, type Step } from "@gp/analysis";
import type { Violation } from "@gp/genre";
import { cellCount } from "@gp/grid";
import { factOverlay, type Overlay, overlaysOf, paragraphsOf, placesOf } from "@gp/render";
import type { Loaded } from "../reading.js";

/** Something to tell the solver, in words and on the grid. */
export interface Advice {
  readonly tone: "hint" | "fault" | "unfinished";
  readonly sentences: readonly string[];
  readonly overlays: readonly Overlay[];
  /** Marks to draw while it is shown, which are not the solver's own. */
  readonly preview?: readonly Fact[];
}

/** How much of a hint has been asked for. A number is a link of its chain. */
export type Stage = "place" | "technique" | "step" | number;

const MOST_SENTENCES = 4;
/** More cells than this share of the grid are no place to point at. */
const MOST_MARKED = 0.34;

const ENDINGS: Partial<Record<Hints["status"], string>> = {
  solved: "There is nothing left to find.",
  stuck: "Nothing more is forced: this puzzle has several solutions.",
  none: "This puzzle has no solution.",
};

/** For a hint that has no step. */
export function adviceOfEnding({ status, mistake }: Hints): Advice {
  if (mistake) return { tone: "fault", sentences: [mistake.sentence], overlays: [factOverlay("fault", mistake.facts)] };
  return { tone: "hint", sentences: [ENDINGS[status] ?? "No hint was found."], overlays: [] };
}

function adviceOfLink({ genre, puzzle }: Loaded, { chain = [], builtOn }: Step, index: number): Advice {
  const link = chain[index];
  const supposed = chain.slice(0, index + 1).flatMap(({ facts }) => facts);
  const isLast = index === chain.length - 1;
  return {
    tone: "hint",
    sentences: [`${index + 1} of ${chain.length}, in pencil: ${link.sentence}`],
    overlays: [
      { tone: "clue", points: placesOf(genre, puzzle, link.clues) },
      factOverlay("difference", supposed),
      isLast
        ? { tone: "fault", cells: link.cells }
        : { tone: "difference", cells: link.facts.length > 0 ? [] : link.cells },
    ],
    preview: [...builtOn, ...supposed],
  };
}

export function adviceOfStep(loaded: Loaded, step: Step, stage: Stage): Advice {
  if (typeof stage === "number") return adviceOfLink(loaded, step, stage);
  const { genre, puzzle } = loaded;
  const technique = `The technique is “${step.technique}”.`;
  if (stage === "step") {
    const sentences = paragraphsOf(step).map(({ text }) => text);
    const overlays = overlaysOf(genre, puzzle, step);
    return { tone: "hint", sentences, overlays, preview: [...step.builtOn, ...step.facts] };
  }
  const points = placesOf(genre, puzzle, step.clues);
  const around = step.regions.length > 0 ? step.regions.flat() : [...step.uses, ...step.cells];
  const cells =
    points.length > 0 ? [] : around.length > MOST_MARKED * cellCount(puzzle) ? step.cells.slice(0, 1) : around;
  const place = `Look at ${describePlace(puzzle, step)}.`;
  return {
    tone: "hint",
    sentences: stage === "place" ? [place] : [place, technique],
    overlays: [{ tone: "clue", points, cells }],
  };
}

function sentencesOf(violations: readonly Violation[]): string[] {
  const messages = [...new Set(violations.map(({ message }) => message))];
  const more = messages.length > MOST_SENTENCES ? [`And ${messages.length - MOST_SENTENCES} more.`] : [];
  return [...messages.slice(0, MOST_SENTENCES), ...more];
}

export function adviceOfFaults(faults: readonly Violation[]): Advice {
  const cells = faults.flatMap((fault) => (fault.edges?.length ? [] : fault.cells));
  const edges = faults.flatMap((fault) => fault.edges ?? []);
  return {
    tone: "fault",
    sentences: sentencesOf(faults),
    overlays: [{ tone: "fault", cells: [...new Set(cells)], edges }],
  };
}

/** What the rules still miss in work that breaks none. */
export function adviceOfGaps({ puzzle }: Loaded, gaps: readonly Violation[]): Advice {
  const shown = gaps.slice(0, MOST_SENTENCES).filter(({ cells }) => cells.length <= MOST_MARKED * cellCount(puzzle));
  return {
    tone: "unfinished",
    sentences: ["No rule is broken so far, but it is not finished.", ...sentencesOf(gaps)],
    overlays: [{ tone: "difference", cells: [...new Set(shown.flatMap(({ cells }) => cells))] }],
  };
}
