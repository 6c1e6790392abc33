import type { Clue, Genre, Puzzle } from "@gp/genre";
import { cells, seededRandom } from "@gp/grid";
import { OutOfTime } from "@gp/solver";
import { Work } from "../budget.js";
import { placeOf } from "../grounds.js";
import { findRival } from "../rivals.js";
import { necessary } from "../thinning.js";
import { checkTime, inTime, timeLeft } from "../time.js";
import type { Aim } from "./aim.js";
import { neededInOneModel } from "./shared-model.js";
import { MOST_SUGGESTIONS, type Suggestion } from "./suggestion.js";

/** Up to so many solutions are listed. If those are all, no single clue that would do is missed. */
const MOST_LISTED = 300;
const MOST_SINGLE_CLUES_TRIED = 300;
/** Where one fix needs so many clues, a single clue hardly ever does. */
const FAR_FROM_UNIQUE = 12;
const MOST_TARGETS_TRIED = 40;
const MOST_THINNINGS = 6;
/** How often solutions that even all their clues do not fix are redrawn: one of them, and all together. */
const MOST_REDRAWS = { each: 300, all: 1500 };
/** The work after which it settles for the fixes that it has, and after which it gives up with none. Work on borders takes longest. */
const MOST_WORK = { refining: 400_000, finding: 700_000, withBorders: 300_000 };
const PLACES_TRIED = 10;
const CONFLICTS_TO_JUDGE_BORDERS = 2000;
/** A clue is kept if it takes more than this to prove it spare. A person would miss it too. */
const CONFLICTS_TO_SPARE_A_CLUE = 1000;
/** A model of regions is slow to build, so with this many clues to thin, one for them all is quicker. Other models are not. */
const LEAST_FOR_ONE_MODEL = 150;

/** A solution, and the clues that could be added for it. */
interface Target<P extends Puzzle, S> {
  readonly solution: S;
  readonly full: P;
  readonly candidates: readonly Clue[];
}

const nameOf = (clue: Clue): string => `${placeOf(clue)} ${clue.text}`;

/** Looks for single clues that leave only one solution, and failing that for as few as it can find. */
export class ClueSearch<P extends Puzzle, S> {
  /** By the clues that they add. It fills as the search goes, so that it is of use if time runs out. */
  readonly found = new Map<string, Suggestion<P, S>>();
  private readonly present: ReadonlySet<string>;
  private readonly targets = new Map<string, Target<P, S>>();
  /** How many of the targets allow each clue. One that two allow cannot be enough. */
  private readonly allowing = new Map<string, number>();
  private readonly work = new Work();
  private readonly hasBorders: boolean;
  private redraws = 0;

  constructor(
    private readonly genre: Genre<P, S>,
    private readonly puzzle: P,
    private readonly aim: Aim<P, S>,
    private readonly deadline: number,
  ) {
    this.hasBorders = genre.definition.solution.input === "borders";
    this.present = new Set(genre.clues(puzzle).map(placeOf));
  }

  run(): void {
    const { aim, genre, puzzle } = this;
    const samples = aim.samples.slice(0, MOST_LISTED).map((solution) => this.meet(solution));
    if (samples.length > 0) this.thin(samples[0], 0);
    let listed = 0;
    const end = genre.enumerate(puzzle, (each) => this.meet(each) && ++listed < MOST_LISTED, timeLeft(this.deadline));
    if (end === "timeout") throw new OutOfTime();
    if (this.trySingleClues(end === "exhausted") > 0) return;
    const isFixed = end === "exhausted" || aim.keepsTo === "solution";
    const pool = isFixed ? [...this.targets.values()].filter(({ solution }) => aim.accepts(solution)) : samples;
    for (
      let tries = 0, thinned = 0;
      tries < MOST_TARGETS_TRIED && thinned < MOST_THINNINGS && this.isPatient();
      tries++
    ) {
      const solution = isFixed ? pool[tries % pool.length]?.solution : (aim.samples[tries] ?? aim.draw());
      const target = solution !== undefined && this.meet(solution);
      const sharp = target && (isFixed ? target : inTime(() => this.sharpened(target)));
      checkTime(this.deadline);
      if (sharp && this.thin(sharp, tries)) thinned++;
    }
  }

  private isPatient(): boolean {
    if (this.redraws > 0 && this.hasBorders) return this.work.spent < MOST_WORK.withBorders;
    return this.work.spent < MOST_WORK[this.found.size > 0 ? "refining" : "finding"];
  }

  private targetOf(solution: S): Target<P, S> {
    checkTime(this.deadline);
    const full = this.genre.withAllClues(this.puzzle, solution);
    return { solution, full, candidates: this.genre.clues(full).filter((clue) => !this.present.has(placeOf(clue))) };
  }

  private meet(solution: S): Target<P, S> {
    const name = JSON.stringify(solution);
    const earlier = this.targets.get(name);
    if (earlier) return earlier;
    const target = this.targetOf(solution);
    for (const clue of target.candidates) this.allowing.set(nameOf(clue), this.commonness(clue) + 1);
    this.targets.set(name, target);
    return target;
  }

  private commonness(clue: Clue): number {
    return this.allowing.get(nameOf(clue)) ?? 0;
  }

  private rivalOf({ solution, full }: Target<P, S>, clues: readonly Clue[], conflictLimit?: number): S | undefined {
    const { genre, puzzle, deadline, work } = this;
    return findRival(genre, genre.withClues(puzzle, full, clues), solution, { deadline, work, conflictLimit });
  }

  /**
   * Regions can be rearranged wholesale, and such a rival does not show where the solution is in doubt, so a near one
   * is sought first. It throws where the question is too hard to be worth it.
   */
  private nearRivalOf({ solution, full, candidates }: Target<P, S>): S | undefined {
    const { genre, puzzle, deadline, work, hasBorders } = this;
    const centres = hasBorders ? seededRandom(this.redraws).shuffled(cells(puzzle)).slice(0, PLACES_TRIED) : [];
    const budget = { deadline, work, conflictLimit: hasBorders ? CONFLICTS_TO_JUDGE_BORDERS : undefined };
    return findRival(genre, genre.withClues(puzzle, full, candidates), solution, budget, centres);
  }

  private keep({ solution, full }: Target<P, S>, clues: readonly Clue[]): void {
    const ordered = clues.toSorted((one, other) => one.field.localeCompare(other.field) || one.index - other.index);
    const puzzle = this.genre.withClues(this.puzzle, full, ordered);
    this.found.set(`${ordered.map(nameOf)}`, { clues: ordered, puzzle, solution });
  }

  /** Redraws a solution where it is in doubt, as long as that loses no clues, until all its clues fix it, if they come to. */
  private sharpened(start: Target<P, S>): Target<P, S> | undefined {
    let target = start;
    let rival = this.nearRivalOf(target);
    for (let tries = 0; rival !== undefined && tries < MOST_REDRAWS.each; tries++) {
      if (++this.redraws > MOST_REDRAWS.all || !this.isPatient()) break;
      const other = this.targetOf(rival);
      const isRicher = other.candidates.length > target.candidates.length && this.aim.accepts(rival);
      const solution = isRicher ? rival : this.aim.redraw(target.solution, rival);
      const next = solution !== undefined && this.targetOf(solution);
      if (!next || next.candidates.length < target.candidates.length) continue;
      target = next;
      rival = this.nearRivalOf(target);
    }
    return rival === undefined ? target : undefined;
  }

  /** Finds clues for the target with none to spare. False if even all of them are not enough. */
  private thin(target: Target<P, S>, seed: number): boolean {
    const areEnough = (clues: readonly Clue[], conflictLimit?: number): boolean => {
      const rival = this.rivalOf(target, clues, conflictLimit);
      if (rival !== undefined) this.meet(rival);
      return rival === undefined;
    };
    if (target.candidates.length === 0 || !areEnough(target.candidates)) return false;
    // Those that few solutions allow say most, so they are the last to be dropped.
    const shuffled = seededRandom(seed).shuffled(target.candidates);
    const ordered = seed % 2 ? shuffled : shuffled.sort((one, other) => this.commonness(other) - this.commonness(one));
    const areSoonShownEnough = (clues: readonly Clue[]): boolean => {
      checkTime(this.deadline);
      return inTime(() => areEnough(clues, CONFLICTS_TO_SPARE_A_CLUE)) === true;
    };
    const proposed =
      this.hasBorders && ordered.length >= LEAST_FOR_ONE_MODEL ? this.proposedFor(target, ordered) : undefined;
    this.keep(target, proposed && areEnough(proposed) ? proposed : necessary(ordered, areSoonShownEnough));
    checkTime(this.deadline);
    return true;
  }

  private proposedFor({ solution, full }: Target<P, S>, clues: readonly Clue[]): Clue[] {
    const { genre, deadline, work } = this;
    const draft = { puzzle: genre.withClues(this.puzzle, full, clues), solution };
    return neededInOneModel(genre, draft, clues, { deadline, work, conflictLimit: CONFLICTS_TO_SPARE_A_CLUE });
  }

  /** Returns how many it found. Where all the solutions are known, it spares no work. */
  private trySingleClues(areAllKnown: boolean): number {
    const isLikely = [...this.found.values()].every(({ clues }) => clues.length < FAR_FROM_UNIQUE);
    const mostWork = this.work.spent + MOST_WORK.refining / (isLikely ? 4 : 20);
    let [tried, found] = [0, 0];
    for (const target of this.targets.values()) {
      for (const clue of this.aim.accepts(target.solution) ? target.candidates : []) {
        if (this.commonness(clue) !== 1) continue;
        if (++tried > MOST_SINGLE_CLUES_TRIED || found === MOST_SUGGESTIONS) return found;
        if (!areAllKnown && this.work.spent > mostWork) return found;
        const rival = this.rivalOf(target, [clue]);
        if (rival !== undefined) this.meet(rival);
        else {
          this.keep(target, [clue]);
          found++;
        }
      }
    }
    return found;
  }
}
