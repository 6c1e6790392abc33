import { listed } from "@gp/genre";
import { type Cell, lineName, linesFrom } from "@gp/grid";
import {
  type Causes,
  type Instance,
  type Literal,
  type Model,
  not,
  type PiecePlace,
  type Position,
  type Propagator,
  type Search,
} from "@gp/solver";
import type { Battleships } from "./parse.js";
import type { BattleshipsVariables } from "./solve.js";

const SHORTEST_LONG_SHIP = 3;
/** Nobody shares out more ships than this, or among longer lines. */
const MOST_SHIPS = 6;
const LONGEST_LINE = 30;
const MOST_LINES_AT_A_GLANCE = 3;
const LONG_SHIPS = { name: "long ships", cost: 4 };
const LONG_SHIPS_IN_MANY_LINES = { name: "long ships in many lines", cost: 6 };

/** A place for a ship, from `start` up to but not including `end` along its line. */
interface Berth extends Pick<PiecePlace, "used" | "isDrawn"> {
  readonly start: number;
  readonly end: number;
}

/** A row or a column, with the places for long ships along it, ordered by their ends. */
interface Lane {
  readonly name: string;
  readonly literals: readonly Literal[];
  readonly total: number;
  readonly berths: readonly Berth[];
}

type Knows = Position["knows"];

/** The ships of some length or more must be shared out among the lines that have room for them. */
export function teachLongShips(model: Model, { occupied, fleet }: BattleshipsVariables, puzzle: Battleships): void {
  if (Math.max(puzzle.rows, puzzle.columns) > LONGEST_LINE) return;
  const lengths = puzzle.fleet.filter((ship) => typeof ship === "number");
  const places = fleet.flatMap(({ places }) => places);
  const sides = ["left", "top"] as const;
  const clues = sides.flatMap((side) =>
    puzzle[side].flatMap((total, index) => (total === null ? [] : { side, index })),
  );
  const underClues = (from: number, body: () => void): void =>
    from === clues.length ? body() : model.clue(clues[from].side, clues[from].index, () => underClues(from + 1, body));

  for (const length of new Set(lengths)) {
    const count = lengths.filter((each) => each >= length).length;
    if (length < SHORTEST_LONG_SHIP || count > MOST_SHIPS) continue;
    const berthsAlong = (line: readonly Cell[]): Berth[] =>
      places
        .filter(({ cells }) => cells.length >= length && cells.every((cell) => line.includes(cell)))
        .map((place) => ({
          ...place,
          start: line.indexOf(place.cells[0]),
          end: line.indexOf(place.cells[0]) + place.cells.length,
        }))
        .sort((one, other) => one.end - other.end);
    const lanes = sides.flatMap((side) =>
      linesFrom(puzzle, side).flatMap((line, index) => {
        const total = puzzle[side][index] ?? line.length;
        if (total < length) return [];
        const literals = line.map((cell) => occupied[cell]);
        return { name: lineName(side, index), literals, total, berths: berthsAlong(line) };
      }),
    );
    underClues(0, () =>
      model.instance(
        () => longShipWords(lanes, length, count),
        () => model.propagator((search, guard) => new Sharing(search, guard, lanes, count)),
      ),
    );
  }
}

const added = ({ literals }: Lane, { start, end }: Pick<Berth, "start" | "end">, knows: Knows): number => {
  let pieces = 0;
  for (let place = start; place < end; place++) if (!knows(literals[place])) pieces++;
  return pieces;
};

const roomIn = (lane: Lane, knows: Knows): number =>
  lane.total - lane.literals.length + added(lane, { start: 0, end: lane.literals.length }, knows);

/** The most ships that can lie along a lane, apart and within its total, in those of its berths that are given. */
function capacityOf(lane: Lane, berths: readonly Berth[], knows: Knows): number {
  if (berths.length === 0) return 0;
  const room = roomIn(lane, knows);
  const costs = berths.map((berth) => added(lane, berth, knows));
  // For each berth, the fewest new pieces with which it is the last of so many ships.
  let fewest = costs;
  let ships = 0;
  for (; fewest.some((pieces) => pieces <= room); ships++) {
    const before = fewest;
    fewest = berths.map(({ start }, index) => {
      let least = Infinity;
      for (let other = 0; berths[other].end < start; other++) least = Math.min(least, before[other]);
      return least + costs[index];
    });
  }
  return ships;
}

const openBerths = ({ berths }: Lane, knows: Knows): Berth[] => berths.filter(({ used }) => !knows(not(used)));

/** Where the other lanes cannot take all the ships, it decides the cells of a lane that would keep the rest out of it. */
class Sharing implements Propagator {
  readonly isSlow = true;
  private readonly knows: Knows;

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly lanes: readonly Lane[],
    private readonly count: number,
  ) {
    this.knows = (literal) => search.isTrue(literal);
    for (const { literals, berths } of lanes) {
      for (const literal of literals) search.watch(literal);
      for (const { used } of berths) search.watch(not(used));
    }
  }

  propagate(): void {
    const { search, lanes, knows } = this;
    if (!knows(this.guard)) return;
    const open = lanes.map((lane) => openBerths(lane, knows));
    const capacities = lanes.map((lane, index) => capacityOf(lane, open[index], knows));
    const spare = capacities.reduce((sum, each) => sum + each, -this.count);
    if (spare < 0) search.implyLazily(not(this.guard), 0);
    lanes.forEach((lane, index) => {
      const share = capacities[index] - spare;
      if (share <= 0 || search.failed) return;
      lane.literals.forEach((literal, place) => {
        if (knows(literal) || knows(not(literal))) return;
        const clear = open[index].filter(({ start, end }) => place < start || place >= end);
        const unblocked = open[index].filter(({ start, end }) => place !== start - 1 && place !== end);
        if (capacityOf(lane, clear, knows) < share) search.implyLazily(literal, 0);
        else if (capacityOf(lane, unblocked, (each) => each === literal || knows(each)) < share)
          search.implyLazily(not(literal), 0);
      });
    });
  }

  explain(literal: Literal, _: number, causes: Causes): void {
    const knew: Knows = (cause) => this.search.heldBefore(cause, literal);
    if (literal !== not(this.guard)) causes.push(this.guard);
    for (const lane of this.lanes) {
      const room = roomIn(lane, knew);
      for (const piece of lane.literals) if (knew(piece)) causes.push(piece);
      for (const berth of lane.berths)
        if (knew(not(berth.used)) && added(lane, berth, knew) <= room) causes.push(not(berth.used));
    }
  }
}

function longShipWords(lanes: readonly Lane[], length: number, count: number): Instance {
  const ships = (many: number): string => `${many} ship${many === 1 ? "" : "s"} of length ${length} or more`;
  /** How many ships are still to be placed, and the lanes that have room for some of them. */
  function standing({ knows }: Position): { missing: number; hosts: { name: string; room: number }[] } {
    const drawn = lanes.map(({ berths }) => berths.filter(({ isDrawn }) => knows(isDrawn)).length);
    const hosts = lanes
      .map((lane, index) => ({
        name: lane.name,
        room: capacityOf(lane, openBerths(lane, knows), knows) - drawn[index],
      }))
      .filter(({ room }) => room > 0);
    return { missing: drawn.reduce((left, each) => left - each, count), hosts };
  }
  function shortage(position: Position): string {
    const { missing, hosts } = standing(position);
    const room = hosts.map(({ name, room }) => `${room} in ${name}`);
    return `${ships(missing)} ${missing === 1 ? "is" : "are"} still to be placed, and ${room.length > 0 ? `there is room for only ${listed(room)}` : "no line has room"}`;
  }
  return {
    name: `the room for ${ships(count)}`,
    propagatesFully: true,
    technique: (position) =>
      standing(position).hosts.length <= MOST_LINES_AT_A_GLANCE ? LONG_SHIPS : LONG_SHIPS_IN_MANY_LINES,
    explain: (view) =>
      `${shortage(view)}. However ${standing(view).missing === 1 ? "it lies" : "they lie"} within ${standing(view).hosts.length === 1 ? "that line's total" : "those lines' totals"}, ${view.claim}`,
    broken(view) {
      const { missing, hosts } = standing(view);
      const isTooLittle = hosts.reduce((sum, { room }) => sum + room, 0) < missing;
      return isTooLittle ? shortage(view) : `${shortage(view)}, where they would get in each other's way`;
    },
  };
}
