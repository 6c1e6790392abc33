import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";
import { type Cell, type Grid, lineName, linesFrom, neighbours, touching } from "@gp/grid";
import { counted, type Instance, type Position, TECHNIQUES, type View } from "../instance.js";
import type { Model } from "../model.js";
import type { Case } from "./agreement.js";
import type { LineTotals } from "./line-totals.js";
import { ruledOutWords } from "./piece-words.js";
import type { PiecePlace, Pieces } from "./pieces.js";

/** A case, with the places along a line that it fills, and those that it leaves empty. */
interface Bearing {
  readonly used: Literal;
  readonly fills: number[];
  readonly empties: number[];
}

interface Line {
  readonly name: string;
  readonly cells: readonly Cell[];
  /** The unit of weight. */
  readonly noun: string;
  readonly literals: readonly Literal[];
  readonly weights: readonly number[];
  readonly total: number;
  readonly bearings: readonly Bearing[];
}

const CROWDED_LINE = { name: "crowded line", cost: 3 };
const LONGEST_LISTING = 140;

const placesOf = ({ kinds }: Pieces): PiecePlace[] => [...kinds].flatMap(({ places }) => places);

export function teachRoomInLines(model: Model, puzzle: LineTotals, pieces: Pieces, weights?: Grid<number>): void {
  teachPlaces(model, puzzle, pieces, placesOf(pieces), weights);
}

export function teachCrowdedLines(model: Model, puzzle: LineTotals, pieces: Pieces, gap: string): void {
  const { occupied = [] } = pieces;
  const corners = touching(puzzle).map((near, cell) => near.filter((each) => !neighbours(puzzle)[cell].includes(each)));
  const emptyAt = (cells: readonly Cell[]): Literal[] => cells.map((cell) => not(occupied[cell]));
  const places = placesOf(pieces);
  const surrounded = places.map(({ used, cells, effects }): Case => {
    const all = [...effects];
    for (const cell of cells) {
      for (const corner of corners[cell])
        if (!cells.includes(corner) && !all.includes(not(occupied[corner]))) all.push(not(occupied[corner]));
    }
    return { used, effects: all };
  });
  teachPlaces(model, puzzle, pieces, surrounded, undefined, gap);
  // A bent piece may hold two cells that meet at a corner.
  if (places.some(({ cells }) => cells.some((cell) => corners[cell].some((each) => cells.includes(each))))) return;
  const singles = occupied.map((used, cell) => ({ used, effects: emptyAt(corners[cell]) }));
  forEachLine(model, puzzle, occupied, singles, undefined, (line) =>
    requireRoom(model, line, () => crowdedWords(line, occupied)),
  );
}

function teachPlaces(
  model: Model,
  puzzle: LineTotals,
  pieces: Pieces,
  cases: readonly Case[],
  weights: Grid<number> | undefined,
  gap = "empty cells",
): void {
  const places = new Map(placesOf(pieces).map((place) => [place.used, place]));
  forEachLine(model, puzzle, pieces.occupied ?? [], cases, weights, (whole) => {
    const isTooLarge = ({ fills }: Bearing): boolean => weigh(fills, whole.weights) > whole.total;
    const line = { ...whole, bearings: whole.bearings.filter((bearing) => !isTooLarge(bearing)) };
    // Nobody tries a piece in a line whose whole total is less than the piece.
    model.instance(
      () => ({
        name: `the total of ${line.name}`,
        cells: line.cells,
        technique: TECHNIQUES.evident,
        broken: () => `${line.name} would have more than its ${counted(line.total, line.noun)}`,
      }),
      () => {
        for (const { used } of whole.bearings.filter(isTooLarge)) {
          model.forbid(used);
          Object.assign(places.get(used) ?? {}, { exceeds: `${counted(line.total, line.noun)} in ${line.name}` });
        }
      },
    );
    requireRoom(model, line, () => roomWords(line, pieces, places, `the ${gap} round a ${pieces.noun}`));
  });
}

function forEachLine(
  model: Model,
  puzzle: LineTotals,
  occupied: Grid<Literal>,
  cases: readonly Case[],
  weights: Grid<number> | undefined,
  visit: (line: Line) => void,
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
      visit({
        name: lineName(side, index),
        cells,
        noun: model.nounOf(occupied),
        literals,
        weights: cells.map((cell) => weights?.[cell] ?? 1),
        total,
        bearings: bearingsOn(literals, usesWith),
      });
    });
  }
}

function requireRoom(model: Model, line: Line, words: () => Instance): void {
  model.instance(words, () => model.propagator((search, guard) => new Room(search, guard, line)));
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

/** What a line has, what each of its open cells weighs, and how much of that it can do without. */
function standing({ name, noun, literals, weights, total }: Line, { knows }: Position) {
  const found = weigh(
    [...literals.keys()].filter((place) => knows(literals[place])),
    weights,
  );
  const open = literals.map((literal, place) => (knows(literal) || knows(not(literal)) ? 0 : weights[place]));
  const room = weigh([...open.keys()], open);
  const spare = found + room - total;
  const more = counted(total - found, found > 0 ? `more ${noun}` : noun);
  const need =
    spare > 0
      ? `${name} needs ${more} from ${counted(room, "open cell")}, and can spare only ${spare}`
      : `${name} needs ${room === 1 ? "its one open cell" : room === 2 ? "both its open cells" : `all its ${room} open cells`}`;
  return { found, open, spare, more, need };
}

/** `crowding` says what is wrong where the marks in the line itself are not. */
function lineWords(line: Line, crowding: (view: View) => string): Instance {
  const { name, cells, total, noun } = line;
  return {
    name: `the total of ${name}`,
    cells,
    propagatesFully: true,
    clash: `not suit the total of ${name}`,
    broken(view) {
      const { found, spare } = standing(line, view);
      if (found > total) return `${name} has ${counted(found, noun)}, and may have ${total ? `only ${total}` : "none"}`;
      return spare < 0
        ? `${name} needs ${counted(total, noun)}, and has room for ${total + spare > 0 ? `only ${total + spare}` : "none"}`
        : crowding(view);
    },
  };
}

function roomWords(line: Line, pieces: Pieces, places: ReadonlyMap<Literal, PiecePlace>, taker: string): Instance {
  const { name, total, bearings } = line;
  return {
    ...lineWords(line, (view) => `${standing(line, view).need}, but ${taker} takes more`),
    explain(view) {
      const { found, open, spare, more, need } = standing(line, view);
      const out = bearings.filter(({ used }) => view.concludes(not(used)));
      const listed = ruledOutWords(
        pieces.board,
        out.flatMap(({ used }) => places.get(used) ?? []),
      );
      const claim =
        listed.length > LONGEST_LISTING
          ? `${out.length} places for a ${pieces.noun} are ruled out`
          : listed || view.claim;
      const overfilling = out.filter(({ fills }) => weigh(fills, open) > total - found).length;
      const excess = found === total ? `${name} takes no more ${line.noun}s` : `${name} takes only ${more}`;
      if (overfilling === out.length) return `${excess}, so ${claim}`;
      const loss = `${need}${spare > 0 ? "" : ", and can spare none"} for ${taker}`;
      return `${loss}${overfilling > 0 ? `. It also takes no more than ${total - found}` : ""}, so ${claim}`;
    },
  };
}

function crowdedWords(line: Line, occupied: Grid<Literal>): Instance {
  function crowding(view: View, test: (literal: Literal) => boolean): string {
    const { spare, need, open } = standing(line, view);
    const cells = line.bearings.flatMap(({ used }) => (test(used) ? occupied.indexOf(used) : []));
    cells.sort((one, other) => one - other);
    const touched = spare > 0 ? "two of them at its corners" : `a piece of ${line.name} at a corner`;
    return `${open.some(Boolean) ? `${need}. A` : "a"} ${line.noun} at ${view.name(cells, "or")} would touch ${touched}`;
  }
  return {
    ...lineWords(line, (view) => crowding(view, view.uses)),
    technique: CROWDED_LINE,
    explain: (view) => `${crowding(view, (used) => view.concludes(not(used)))}, so ${view.claim}`,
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
