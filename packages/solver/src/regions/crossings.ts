import { type Literal, not, type Propagator, type Search } from "@gp/engine";
import { type Cell, columnsOf, isSquareGrid, rowsOf, type Size } from "@gp/grid";
import type { Choice } from "../choices/choice.js";
import type { Model } from "../model.js";
import { GUARD_TAG } from "../statement.js";
import type { SeededRegions } from "./seeded.js";

/**
 * Connected regions cannot cross, so no two of them take turns around the rim, as in A B A B. Connectivity alone
 * would show that only by trying every pair of routes.
 */
export function forbidCrossings(model: Model, regions: SeededRegions): void {
  const { board, owners } = regions;
  if (!isSquareGrid(board) || board.rows < 2 || board.columns < 2) return;
  const rim = rimOf(board).map((cell) => owners[cell]);
  model.instance(
    () => model.teaching.regions.crossingWords(regions),
    () => model.propagator((search, guard) => new NoCrossing(search, guard, rim)),
  );
}

/** The outermost cells, clockwise. */
export function rimOf(size: Size): Cell[] {
  const [rows, columns] = [rowsOf(size), columnsOf(size)];
  const sides = [rows[0], columns[size.columns - 1], rows[size.rows - 1].toReversed(), columns[0].toReversed()];
  return sides.flatMap((side) => side.slice(1));
}

const NOBODY = -1;

/** A region that meets the rim between two cells of another meets it nowhere else. Places count round and round. */
class NoCrossing implements Propagator {
  private readonly ownerAt: number[];
  /** The places whose owner is known, in order, with the level of each. */
  private readonly known: number[] = [];
  private readonly levels: number[] = [];
  private examined = 0;

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly rim: readonly Choice<number>[],
  ) {
    this.ownerAt = rim.map(() => NOBODY);
    rim.forEach(({ values, literals }, place) => {
      for (const [index, owner] of values.entries()) search.watch(literals[index], owner * rim.length + place);
    });
  }

  notice(tag: number): void {
    const place = tag % this.rim.length;
    if (tag === GUARD_TAG) this.examined = 0;
    else if (this.ownerAt[place] === NOBODY) {
      this.ownerAt[place] = (tag - place) / this.rim.length;
      this.known.push(place);
      this.levels.push(this.search.level);
    }
  }

  undo(level: number): void {
    const { known, levels } = this;
    while (levels.length > 0 && levels[levels.length - 1] > level) {
      levels.pop();
      this.ownerAt[known.pop() as number] = NOBODY;
    }
    this.examined = Math.min(this.examined, known.length);
  }

  propagate(): void {
    if (this.search.isTrue(this.guard))
      while (this.examined < this.known.length) this.examine(this.known[this.examined++]);
  }

  private examine(start: number): void {
    const { ownerAt } = this;
    const end = start + ownerAt.length;
    // By owner: where it is first and last met, on the way round from this place.
    const first: number[] = [];
    const last: number[] = [];
    for (let place = start + 1; place < end; place++) {
      const owner = ownerAt[place % ownerAt.length];
      if (owner === NOBODY) continue;
      first[owner] ??= place;
      last[owner] = place;
    }
    const own = ownerAt[start];
    first.forEach((_, other) => {
      if (other === own) return;
      if (first[other] < last[other]) this.confine(start, last[other], first[other]);
      if (first[own] === undefined) return;
      if (first[other] < first[own]) this.confine(first[other], start, first[own]);
      if (last[other] > last[own]) this.confine(last[other], last[own], start);
    });
  }

  /** Keeps the owner of `inside` to the stretch that runs clockwise between two places of another. */
  private confine(inside: number, from: number, to: number): void {
    const { rim, ownerAt, search } = this;
    const { length } = rim;
    const holding = (place: number): Literal => rim[place % length].is(ownerAt[place % length]);
    for (let place = (to + 1) % length; place !== from % length; place = (place + 1) % length) {
      const strays = rim[place].is(ownerAt[inside % length]);
      if (!search.isFalse(strays)) search.imply(not(strays), [this.guard, holding(inside), holding(from), holding(to)]);
    }
  }
}
