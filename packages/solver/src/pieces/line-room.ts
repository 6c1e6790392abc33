import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";
import { type Grid, lineName, linesFrom } from "@gp/grid";
import { counted, type Instance, TECHNIQUES, type Technique } from "../instance.js";
import type { Model } from "../model.js";
import type { Case } from "./agreement.js";
import type { LineTotals } from "./line-totals.js";

/** A case, with the places along a line that it fills, and those that it leaves empty. */
interface Bearing {
  readonly used: Literal;
  readonly fills: number[];
  readonly empties: number[];
}

interface Line {
  readonly literals: readonly Literal[];
  readonly weights: readonly number[];
  readonly total: number;
  readonly bearings: readonly Bearing[];
}

interface RoomOptions {
  readonly weights?: Grid<number>;
  /** What it is that takes cells from a line: `the sea round a ship`. */
  readonly taker?: string;
  readonly technique?: Technique;
  /** What the cases are, for when a sentence would otherwise list many: `places for a ship`. */
  readonly among?: string;
}

/** For hints: each line's total rules out the cases that would give the line too much, or leave it too little. */
export function teachRoomInLines(
  model: Model,
  puzzle: LineTotals,
  occupied: Grid<Literal>,
  cases: readonly Case[],
  options: RoomOptions = {},
): void {
  const usesWith = new Map<Literal, Literal[]>();
  for (const { used, effects } of cases) {
    model.spend(effects.length);
    for (const effect of effects) if (!usesWith.get(effect)?.push(used)) usesWith.set(effect, [used]);
  }
  for (const side of ["top", "left"] as const) {
    const lines = linesFrom(puzzle, side);
    model.clues(side, puzzle[side], (total, index) => {
      const cells = lines[index];
      const literals = cells.map((cell) => occupied[cell]);
      const weights = cells.map((cell) => options.weights?.[cell] ?? 1);
      const all = bearingsOn(literals, usesWith);
      const isTooLarge = ({ fills }: Bearing): boolean => weigh(fills, weights) > total;
      const line = { literals, weights, total, bearings: all.filter((bearing) => !isTooLarge(bearing)) };
      const words = (): Instance => ({
        ...roomWords(lineName(side, index), line, model.nounOf(occupied), options),
        cells,
      });
      // Nobody tries a piece in a line whose whole total is less than the piece.
      model.instance(
        () => ({ ...words(), technique: TECHNIQUES.evident }),
        () => all.filter(isTooLarge).forEach(({ used }) => void model.forbid(used)),
      );
      model.instance(words, () => model.propagator((search, guard) => new Room(search, guard, line)));
    });
  }
}

function bearingsOn(literals: readonly Literal[], usesWith: ReadonlyMap<Literal, readonly Literal[]>): Bearing[] {
  const bearings = new Map<Literal, Bearing>();
  const bearingOf = (used: Literal): Bearing => {
    const bearing = bearings.get(used) ?? { used, fills: [], empties: [] };
    bearings.set(used, bearing);
    return bearing;
  };
  literals.forEach((literal, place) => {
    for (const used of usesWith.get(literal) ?? []) bearingOf(used).fills.push(place);
    for (const used of usesWith.get(not(literal)) ?? []) bearingOf(used).empties.push(place);
  });
  // What bears on one cell alone is settled by that cell's mark.
  return [...bearings.values()].filter(({ fills, empties }) => fills.length > 1 || empties.length > 1);
}

function weigh(places: readonly number[], weights: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < places.length; index++) sum += weights[places[index]];
  return sum;
}

const LONGEST_LISTING = 100;

function roomWords(
  name: string,
  line: Line,
  noun: string,
  { taker = "a piece", technique, among }: RoomOptions,
): Instance {
  const { literals, weights, total, bearings } = line;
  const weightsIf = (test: (literal: Literal) => boolean): number[] =>
    literals.map((literal, place) => (test(literal) ? weights[place] : 0));
  const all = [...literals.keys()];
  return {
    name: `the total of ${name}`,
    ...(technique && { technique }),
    propagatesFully: true,
    clash: `not suit the total of ${name}`,
    explain({ knows, concludes, claim: listing }) {
      const found = weigh(all, weightsIf(knows));
      const open = weightsIf((literal) => !knows(literal) && !knows(not(literal)));
      const more = counted(total - found, found > 0 ? `more ${noun}` : noun);
      const out = bearings.filter(({ used }) => concludes(not(used)));
      const claim = among && listing.length > LONGEST_LISTING ? `${out.length} ${among} are ruled out` : listing;
      const overfilling = out.filter(({ fills }) => weigh(fills, open) > total - found).length;
      if (overfilling === out.length) return `${name} takes only ${more}, so ${claim}`;
      const need = `${name} needs ${more} from ${counted(weigh(all, open), "open cell")}`;
      const spare = weigh(all, open) + found - total;
      const loss = `${taker} may take ${spare > 0 ? `at most ${spare}` : "none"} of them`;
      return `${need}${overfilling > 0 ? " and takes no more," : ","} and ${loss}, so ${claim}`;
    },
    broken({ knows }) {
      const found = weigh(all, weightsIf(knows));
      const room = weigh(
        all,
        weightsIf((literal) => !knows(not(literal))),
      );
      const need = `${name} needs ${counted(total, noun)}`;
      if (found > total) return `${need}, and has ${found}`;
      return room < total
        ? `${need}, and has room for only ${room}`
        : `${need}, and ${taker} takes too many of its cells`;
    },
  };
}

const [OVERFILLS, STARVES] = [0, 1];

/** The places along a line that a case fills, or those that it empties. */
interface Claim {
  readonly used: Literal;
  readonly places: readonly number[];
  readonly weight: number;
}

class Room implements Propagator {
  /** By place: what filling it would add to the line, and what emptying it would take away. */
  private readonly gains: number[];
  private readonly losses: number[];
  /** The heaviest come first. */
  private readonly filling: readonly Claim[];
  private readonly emptying: readonly Claim[];

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly line: Line,
  ) {
    this.gains = [...line.weights];
    this.losses = [...line.weights];
    const claimsOf = (part: "fills" | "empties"): Claim[] =>
      line.bearings
        .filter((bearing) => bearing[part].length > 1)
        .map((bearing) => ({ used: bearing.used, places: bearing[part], weight: weigh(bearing[part], line.weights) }))
        .sort((one, other) => other.weight - one.weight);
    this.filling = claimsOf("fills");
    this.emptying = claimsOf("empties");
    for (const literal of line.literals) search.watchBoth(literal);
    for (const { used } of line.bearings) search.watch(used);
  }

  propagate(): void {
    const { search, gains, losses } = this;
    const { literals, weights, total } = this.line;
    if (!search.isTrue(this.guard)) return;
    let room = total;
    let slack = -total;
    for (let place = 0; place < literals.length; place++) {
      gains[place] = search.isTrue(literals[place]) ? 0 : weights[place];
      losses[place] = search.isFalse(literals[place]) ? 0 : weights[place];
      room -= weights[place] - gains[place];
      slack += losses[place];
    }
    if (room < 0 || slack < 0) {
      search.implyLazily(not(this.guard), room < 0 ? OVERFILLS : STARVES);
      return;
    }
    this.ruleOut(this.filling, gains, room, OVERFILLS);
    this.ruleOut(this.emptying, losses, slack, STARVES);
  }

  private ruleOut(claims: readonly Claim[], weights: readonly number[], most: number, fault: number): void {
    for (let index = 0; index < claims.length && claims[index].weight > most; index++) {
      const { used, places } = claims[index];
      if (!this.search.isFalse(used) && weigh(places, weights) > most) this.search.implyLazily(not(used), fault);
    }
  }

  explain(literal: Literal, fault: number, causes: Causes): void {
    if (literal !== not(this.guard)) causes.push(this.guard);
    for (const each of this.line.literals) {
      const cause = fault === OVERFILLS ? each : not(each);
      if (this.search.heldBefore(cause, literal)) causes.push(cause);
    }
  }
}
