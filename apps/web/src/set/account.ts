import { describeClue, describeGrounds, describeSuggestion } from "@gp/analysis";
import { type Clue, listed, type Puzzle, plural, type Scene } from "@gp/genre";
import { cellCount } from "@gp/grid";
import type { Overlay } from "@gp/render";
import { clueOverlay } from "../board/clue-overlay.js";
import type { Loaded } from "../reading.js";
import type { Findings } from "./use-verdict.js";

/** What the solver found, in words and on the grid. */
export interface Account {
  readonly scene: Scene;
  readonly overlays: readonly Overlay[];
  readonly sentences: readonly string[];
  /** The puzzle with the clues that would make it unique. */
  readonly mended?: Puzzle;
}

const MOST_NAMED = 6;

const named = (clues: readonly Clue[]): string =>
  clues.length > MOST_NAMED ? plural(clues.length, "clue") : listed(clues.map(describeClue));

export function accountOf(loaded: Loaded, { result, explanation }: Findings): Account {
  const { genre, puzzle } = loaded;
  const scene = genre.draw(puzzle, result?.status === "unique" ? result.solution : undefined);
  const caveat = explanation?.partial ? ["Time ran out, so this account is partial."] : [];
  if (explanation?.status === "unique") {
    const { redundant, partial, solution } = explanation;
    const needed = partial || genre.clues(puzzle).length === 0 ? [] : ["Every clue is needed."];
    return {
      scene,
      overlays: [clueOverlay(loaded, "clue", { clues: redundant, regions: [] })],
      sentences: [
        ...(redundant.length > 0
          ? [`${named(redundant).replace(/^t/, "T")} could go${redundant.length > 1 ? ", any one at a time" : ""}.`]
          : needed),
        `Key: ${genre.answer(puzzle, solution)}`,
        ...caveat,
      ],
    };
  }
  if (explanation?.status === "none") {
    const { conflict, reasons } = explanation;
    const grounds = reasons.length === 1 ? [] : [`No solution meets ${describeGrounds(puzzle, conflict)}.`];
    const sentences = [...grounds, ...reasons.map(({ sentence }) => sentence), ...caveat];
    return { scene, overlays: [clueOverlay(loaded, "fault", conflict)], sentences };
  }
  if (explanation?.status !== "multiple") return { scene, overlays: [], sentences: caveat };
  const { forced, open, suggestions, partial } = explanation;
  const [suggestion] = suggestions;
  const noClues = partial ? [] : ["The search found no clues that make it unique, though there may be some."];
  return {
    scene: genre.drawProgress(puzzle, forced),
    // While most of the grid is open, marking that would only hide what is forced.
    overlays: 2 * open.length <= cellCount(puzzle) ? [{ tone: "difference", cells: open }] : [],
    sentences: [
      `What is drawn is forced. The solutions differ in ${plural(open.length, "cell")}.`,
      ...(suggestion
        ? [
            suggestion.moves
              ? `To make it unique, ${describeSuggestion(suggestion)}.`
              : `Adding ${named(suggestion.clues)} makes it unique.`,
          ]
        : noClues),
      ...caveat,
    ],
    mended: suggestion?.puzzle,
  };
}
