import { listed, type Puzzle, type Violation } from "@gp/genre";
import { type Cell, cellName, cells, makeGrid, nameCells } from "@gp/grid";
import { explainConflict } from "../conflict.js";
import { cellsOfFacts, type Fact, literalsFor } from "../facts.js";
import { describeFacts } from "../reasoning/claims.js";
import { findSolution } from "../rivals.js";
import { necessary } from "../thinning.js";
import { describeClue, describeGrounds } from "../wording.js";
import type { Miss } from "./annealing.js";
import { doubtsIn } from "./doubts.js";
import { completed, type Job } from "./job.js";

/** Why a sketch cannot be completed. */
export interface Obstacle<P extends Puzzle, S> {
  readonly reason: string;
  readonly nearest?: Miss<P, S> | undefined;
}

/** Finds the part of a sketch that rules out every completion. Where layout is still open, it finds only what is plain. */
export function obstacleTo<P extends Puzzle, S>(job: Job<P, S>): Obstacle<P, S> | undefined {
  const { generator, brief } = job;
  const reason =
    inPattern(job) ??
    job.plan.asymmetry ??
    inAnyLayout(job) ??
    generator.refuseSketch?.(brief.sketch, brief.wanted, job.context) ??
    (brief.hasLayout && !brief.isEmpty ? (inSolution(job) ?? inClues(job) ?? inWishes(job)) : undefined);
  return reason === undefined ? inClueing(job) : { reason };
}

function inPattern<P extends Puzzle, S>({ brief, context, clueSymmetry }: Job<P, S>): string | undefined {
  const { pattern } = brief.sketch;
  const { grid } = brief.begun as { grid?: readonly unknown[] };
  const isTaken = (cell: Cell): boolean => pattern?.[cell] === "#" || (grid?.[cell] ?? null) !== null;
  for (const cell of cells(context.size).filter(isTaken)) {
    const images = clueSymmetry === "none" ? [cell] : context.orbitOf(cell);
    const barred = images.find((image) => pattern?.[image] === ".");
    if (barred === undefined) continue;
    const cause =
      barred === cell ? "its grid has one" : `the symmetry asks for one to match ${cellName(context.size, cell)}`;
    return `its pattern allows no clue at ${cellName(context.size, barred)}, but ${cause}`;
  }
  return undefined;
}

function inSolution<P extends Puzzle, S>({ genre, brief }: Job<P, S>): string | undefined {
  const { solution } = brief.sketch;
  const [violation] = solution === undefined ? [] : genre.validate(brief.begun, solution);
  return violation && breach(violation);
}

function inAnyLayout<P extends Puzzle, S>({ genre, generator, brief }: Job<P, S>): string | undefined {
  const { solution } = brief.sketch;
  const { rulesOfLayout } = generator;
  if (solution === undefined || !rulesOfLayout) return undefined;
  const plain = genre.fields.has("regions") ? { ...brief.begun, regions: makeGrid(brief.begun, () => 0) } : brief.begun;
  const violation = [...genre.definition.validate(plain, solution)].find(({ rule }) => !rulesOfLayout.includes(rule));
  return violation && breach(violation);
}

const breach = ({ message }: Violation): string => `its solution breaks a rule. ${message.replace(/\.$/, "")}`;

function inClues<P extends Puzzle, S>({ genre, brief, budget }: Job<P, S>): string | undefined {
  if (findSolution(genre, brief.begun, budget) !== undefined) return undefined;
  const { conflict, reasons } = explainConflict(genre, brief.begun, budget.deadline, {});
  const sentences = [
    `no solution meets ${describeGrounds(brief.begun, conflict)}.`,
    ...reasons.map(({ sentence }) => sentence),
  ];
  return sentences.join(" ").replace(/\.$/, "");
}

/** The marks that are wanted, and the cells that are to hold a clue. */
function inWishes<P extends Puzzle, S>({ genre, generator, brief, budget }: Job<P, S>): string | undefined {
  const { begun } = brief;
  const isFact = (wish: Fact | Cell): wish is Fact => typeof wish !== "number";
  const areAtOdds = (wishes: readonly (Fact | Cell)[], puzzle = begun): boolean =>
    findSolution(genre, puzzle, budget, (model, variables) => {
      for (const literal of literalsFor(variables.picture, wishes.filter(isFact))) model.require(literal);
      for (const wish of wishes) if (!isFact(wish)) generator.allowClue?.(model, variables, wish, puzzle);
    }) === undefined;
  const all = [...brief.wantedFacts, ...brief.unmetIn(begun)];
  if (brief.sketch.solution !== undefined || !areAtOdds(all)) return undefined;
  const wishes = necessary(all, (kept) => areAtOdds(kept));
  const clues = necessary(genre.clues(begun), (_, dropped) => areAtOdds(wishes, genre.withoutClues(begun, dropped)));
  const [facts, places] = [wishes.filter(isFact), wishes.filter((wish) => typeof wish === "number")];
  const parts = [
    ...clues.map(describeClue),
    ...(places.length > 0 ? [`${places.length > 1 ? "clues" : "a clue"} at ${nameCells(begun, places)}`] : []),
  ];
  const marks = facts.length > 0 ? ` in which ${describeFacts(genre, begun, facts)}` : "";
  return `there is no solution${marks}${parts.length > 0 ? `${marks && ","} with ${listed(parts)}` : ""}`;
}

/** With the layout and the solution fixed, nothing can do more than every clue does. */
function inClueing<P extends Puzzle, S>(job: Job<P, S>): Obstacle<P, S> | undefined {
  const { genre, brief, budget } = job;
  const { solution } = brief.sketch;
  const full =
    solution !== undefined &&
    brief.hasLayout &&
    completed({ ...job, conventions: {} }, { puzzle: brief.begun, solution });
  if (!full) return undefined;
  const unmet = brief.unmetIn(full.puzzle);
  const open = cellsOfFacts(full.puzzle, doubtsIn(genre, full, Infinity, budget) ?? []);
  if (unmet.length + open.length === 0) return undefined;
  const reason =
    unmet.length > 0
      ? `its solution allows no clue at ${nameCells(full.puzzle, unmet, "or")}`
      : `even with every clue that may stand, another solution differs from its own at ${nameCells(full.puzzle, open)}`;
  return { reason, nearest: { ...full, open, unmet } };
}
