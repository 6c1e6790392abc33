import type { Clue, Draft, Puzzle } from "@gp/genre";
import { type Cell, cellCount, cells, distance } from "@gp/grid";
import { placeOf } from "../grounds.js";
import { varied } from "./changes.js";
import { changedAt } from "./easing.js";
import { completed, type Job } from "./job.js";
import { areLoose, soughtRival } from "./pruning.js";
import { smoothed } from "./smoothing.js";
import { moverFor } from "./standing.js";
import { clueGroups, isInside } from "./symmetry.js";

/** The chance of each kind of change, where it can be made and none before it was chosen. */
const CHANCES = {
  entryMoved: 0.4,
  clueLifted: 0.3,
  clueRetold: 0.5,
  smoothed: 0.5,
  helpedByChange: 0.25,
  rivalStays: 0.5,
};
const MOST_ADDED = 4;
const MOST_MENDS = 3;
const HELPING_REACH = 1;

/** Clues that stay or go together. */
type Group = readonly Clue[];

const keyOf = ([first]: Group): string => placeOf(first);

/** Finds puzzles that differ from a given one in a few clues or a little layout, and are unique too. */
export class Exchanger<P extends Puzzle, S> {
  /** By clue: the last solution that only it ruled out. That mostly still shows it to be needed, with no search. */
  private readonly witnesses = new Map<string, S>();
  private readonly moved: ((draft: Draft<P, S>, cell: Cell) => Draft<P, S> | undefined) | undefined;

  constructor(
    private readonly job: Job<P, S>,
    first: Draft<P, S>,
  ) {
    this.moved = moverFor(job, job.context, first);
  }

  /** One try. It may have clues to spare. */
  near(draft: Draft<P, S>): Draft<P, S> | undefined {
    const { job } = this;
    const { random, context } = job;
    const cell = random.pick(cells(context.size));
    const present = this.groupsIn(draft.puzzle);
    const loose = present.filter((group) => areLoose(job, group));
    const places = new Set(present.map(keyOf));
    if (this.moved && random.chance(CHANCES.entryMoved))
      return this.madeUnique(completed(job, this.moved(draft, cell)), places);
    if (present.length === 0 && "regions" in draft.puzzle && !job.brief.hasLayout && random.chance(CHANCES.smoothed))
      return this.madeUnique(smoothed(job, draft), places);
    if (loose.length > 0 && random.chance(CHANCES.clueLifted)) {
      const [full, lifted] = [completed(job, draft), random.pick(loose)];
      return full && this.madeUnique({ ...full, puzzle: job.genre.withoutClues(full.puzzle, lifted) }, places, 0);
    }
    if (present.length > 0 && job.brief.sketch.solution === undefined && random.chance(CHANCES.clueRetold))
      return this.madeUnique(this.retold(draft, random.pick(present)), places);
    return this.madeUnique(varied(job, draft, cell), places);
  }

  /** One try at a puzzle in which a cell is easier to settle: with one more clue near it, or with another change there. */
  helped(draft: Draft<P, S>, cell: Cell): Draft<P, S> | undefined {
    const { job } = this;
    const { genre, random } = job;
    const places = new Set(this.groupsIn(draft.puzzle).map(keyOf));
    const full = completed(job, draft);
    const farness = (group: Group): number =>
      Math.min(...group.flatMap((clue) => clue.cells.map((each) => distance(draft.puzzle, each, cell))));
    const absent = full ? this.groupsIn(full.puzzle).filter((group) => !places.has(keyOf(group))) : [];
    const added = random.pick(absent.filter((group) => farness(group) <= HELPING_REACH));
    if (!full || !added || random.chance(CHANCES.helpedByChange))
      return this.madeUnique(changedAt(job, draft, cell), places);
    return { ...full, puzzle: genre.withoutClues(full.puzzle, absent.filter((group) => group !== added).flat()) };
  }

  /** Drops the clues that a unique draft can spare. */
  shed({ puzzle: first, solution }: Draft<P, S>): Draft<P, S> {
    const { job, witnesses } = this;
    const { genre, random } = job;
    let kept = first;
    for (const group of random.shuffled(this.groupsIn(first)).filter((each) => areLoose(job, each))) {
      const puzzle = genre.withoutClues(kept, group);
      if (this.isTooBare(puzzle)) continue;
      const witness = witnesses.get(keyOf(group));
      if (witness !== undefined && this.allows(puzzle, witness) && !this.allows(kept, witness)) continue;
      const sought = soughtRival(job, { puzzle, solution });
      if (!sought) break;
      if (sought.rival === undefined) kept = puzzle;
      else witnesses.set(keyOf(group), sought.rival);
    }
    return { puzzle: kept, solution };
  }

  private allows(puzzle: P, solution: S): boolean {
    return this.job.genre.validate(puzzle, solution).length === 0;
  }

  private groupsIn(puzzle: P): Group[] {
    const { inside, outside } = clueGroups(this.job.genre, puzzle, this.job.clueSymmetry);
    return [...inside, ...outside];
  }

  private isTooBare(puzzle: P): boolean {
    const { genre, conventions } = this.job;
    const least = (conventions.density ?? 0) * cellCount(puzzle);
    return least > 0 && genre.clues(puzzle).filter(({ field }) => isInside(genre, field)).length < least;
  }

  /** With all its clues, the draft of a solution that only this group ruled out. */
  private retold({ puzzle: before, solution: known }: Draft<P, S>, group: Group): Draft<P, S> | undefined {
    const { job } = this;
    const puzzle = job.genre.withoutClues(before, group);
    const solution = soughtRival(job, { puzzle, solution: known })?.rival;
    return solution === undefined ? undefined : completed(job, { puzzle, solution });
  }

  /** Of a draft's clues, keeps those in some `places`, and a few more that each rule out a rival. */
  private madeUnique(
    full: Draft<P, S> | undefined,
    places: ReadonlySet<string>,
    mends = MOST_MENDS,
  ): Draft<P, S> | undefined {
    const { job } = this;
    const { genre, generator, brief, random, context } = job;
    if (!full || brief.unmetIn(full.puzzle).length > 0) return undefined;
    const absent = this.groupsIn(full.puzzle).filter((group) => !places.has(keyOf(group)) && areLoose(job, group));
    const isAvoided = ([{ field }]: Group): number => Number(generator.conventions?.avoided?.includes(field) ?? false);
    const spare = random.shuffled(absent).sort((one, other) => isAvoided(one) - isAvoided(other));
    const withFirst = (count: number): P => genre.withoutClues(full.puzzle, spare.slice(count).flat());
    while (spare.length > 0 && this.isTooBare(withFirst(0))) spare.shift();
    for (let added = 0; added <= MOST_ADDED; added++) {
      const draft = { puzzle: withFirst(0), solution: full.solution };
      const sought = soughtRival(job, draft);
      if (sought?.rival === undefined) return sought && draft;
      const { rival } = sought;
      if (this.allows(full.puzzle, rival)) {
        if (mends === 0 || brief.hasLayout || !generator.mend) return undefined;
        // Either solution may be the one to stay.
        const other = random.chance(CHANCES.rivalStays) && completed(job, { puzzle: full.puzzle, solution: rival });
        const mended = other ? generator.mend(other, full.solution, context) : generator.mend(full, rival, context);
        return this.madeUnique(completed(job, mended), places, mends - 1);
      }
      let [tooFew, enough] = [0, spare.length];
      while (enough - tooFew > 1) {
        const half = (tooFew + enough) >> 1;
        [tooFew, enough] = this.allows(withFirst(half), rival) ? [half, enough] : [tooFew, half];
      }
      const [needed] = spare.splice(enough - 1, 1);
      this.witnesses.set(keyOf(needed), rival);
    }
    return undefined;
  }
}
