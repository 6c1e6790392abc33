import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";
import { lineName, linesFrom } from "@gp/grid";
import { counted, type Instance, type Position, type View } from "../instance.js";
import type { Model } from "../model.js";
import { Lane } from "./lane.js";
import type { LineTotals } from "./line-totals.js";
import type { Pieces } from "./pieces.js";

const SHORTEST_LONG_PIECE = 3;
/** Nobody shares out more pieces than this. */
const MOST_PIECES = 6;
/** A lane's cells are the bits of a number. */
const LONGEST_LINE = 30;
const MOST_LINES_AT_A_GLANCE = 3;

/** The pieces of some length or more must be shared out among the lines that have room for them. */
export function teachLongPieces(model: Model, puzzle: LineTotals, { noun, kinds, occupied = [] }: Pieces): void {
  if (Math.max(puzzle.rows, puzzle.columns) > LONGEST_LINE) return;
  const sides = ["left", "top"] as const;
  const clues = sides.flatMap((side) =>
    puzzle[side].flatMap((total, index) => (total === null ? [] : { side, index })),
  );
  const underClues = (from: number, body: () => void): void =>
    from === clues.length ? body() : model.clue(clues[from].side, clues[from].index, () => underClues(from + 1, body));

  for (const length of new Set([...kinds].map(({ places }) => places[0].cells.length))) {
    const long = [...kinds].filter(({ places }) => places[0].cells.length >= length);
    const count = long.reduce((sum, kind) => sum + kind.count, 0);
    if (length < SHORTEST_LONG_PIECE || count > MOST_PIECES) continue;
    const places = long.flatMap((kind) => kind.places);
    const lanes = sides.flatMap((side) =>
      linesFrom(puzzle, side).flatMap((line, index) => {
        const total = puzzle[side][index] ?? line.length;
        model.spend(places.length);
        return total < length ? [] : new Lane(lineName(side, index), line, total, occupied, places);
      }),
    );
    underClues(0, () =>
      model.instance(
        () => longPieceWords(lanes, noun, length, count),
        () => model.propagator((search, guard) => new Sharing(search, guard, lanes, count)),
      ),
    );
  }
}

/** The marks without which the lanes could not take so many pieces. None where they cannot anyway. */
function neededFor(lanes: readonly Lane[], count: number, position: Position): Literal[] | undefined {
  let spare = -count;
  for (const lane of lanes) spare += lane.read(position);
  if (spare < 0) return undefined;
  const needed: Literal[] = [];
  for (const lane of lanes) if (lane.capacity > spare) needed.push(...lane.marksFor(lane.capacity - spare));
  return needed;
}

/** Where the other lanes cannot take all the pieces, it decides the cells of a lane that would keep the rest out of it. */
class Sharing implements Propagator {
  readonly isSlow = true;
  private readonly position: Position;

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly lanes: readonly Lane[],
    private readonly count: number,
  ) {
    this.position = { knows: (literal) => search.isTrue(literal) };
    for (const { literals, berths } of lanes) {
      for (const literal of literals) search.watch(literal);
      for (const { used } of berths) search.watch(not(used));
    }
  }

  propagate(): void {
    const { search, guard } = this;
    if (!search.isTrue(guard)) return;
    for (const literal of neededFor(this.lanes, this.count, this.position) ?? [not(guard)])
      search.implyLazily(literal, 0);
  }

  explain(literal: Literal, _: number, causes: Causes): void {
    const before: Position = { knows: (cause) => this.search.heldBefore(cause, literal) };
    if (literal !== not(this.guard)) causes.push(this.guard);
    for (const lane of this.lanes) for (const cause of lane.limitsIn(before)) causes.push(cause);
  }
}

function longPieceWords(lanes: readonly Lane[], noun: string, length: number, count: number): Instance {
  const pieces = (many: number): string => `${counted(many, noun)} of length ${length} or more`;
  /** How many pieces are still to be placed, and the lanes that have room for some of them. */
  function standing(position: Position): { missing: number; hosts: { name: string; room: number }[] } {
    const drawn = lanes.map(({ berths }) => berths.filter(({ isDrawn }) => position.knows(isDrawn)).length);
    const hosts = lanes
      .map((lane, index) => ({ name: lane.name, room: lane.read(position) - drawn[index] }))
      .filter(({ room }) => room > 0);
    return { missing: drawn.reduce((left, each) => left - each, count), hosts };
  }
  function shortage(view: View): string {
    const { missing, hosts } = standing(view);
    const rooms = hosts.map(({ name, room }) => `${room} in ${name}`);
    const room = rooms.length > 1 ? `${rooms.slice(0, -1).join(", ")} and ${rooms.at(-1)}` : rooms[0];
    // A line may look roomy, and yet have spent its total elsewhere.
    const spent = lanes.filter(
      (lane) =>
        lane.literals.some(view.uses) &&
        lane.read(view) === 0 &&
        lane.read({ knows: (literal) => view.knows(literal) && !lane.literals.includes(literal) }) > 0,
    );
    const aside =
      spent.length > 0 ? ` (too little is left of the total of ${spent.map(({ name }) => name).join(", or of ")})` : "";
    const supply = room ? `leave room for only ${room}, and none elsewhere` : "leave no room";
    return `${pieces(missing)} ${missing === 1 ? "is" : "are"} still to be placed, and the lines' totals ${supply}${aside}`;
  }
  return {
    name: `the room for ${pieces(count)}`,
    propagatesFully: true,
    technique: (position) =>
      standing(position).hosts.length <= MOST_LINES_AT_A_GLANCE
        ? { name: `long ${noun}s`, cost: 4 }
        : { name: `long ${noun}s in many lines`, cost: 6 },
    explain(view) {
      const { missing } = standing(view);
      return `${shortage(view)}. However ${missing === 1 ? "it lies" : "they lie"} there, ${view.claim}`;
    },
    broken(view) {
      const needed = new Set(neededFor(lanes, count, view));
      const filled = [...new Set(lanes.flatMap(({ literals }) => literals.filter((each) => needed.has(each))))];
      if (needed.size === 0) return shortage(view);
      if (filled.length === 0) return `${shortage(view)}, where they would get in each other's way`;
      const crowded = lanes.find(
        ({ literals, total }) => literals.filter((each) => needed.has(each) || view.knows(each)).length > total,
      );
      const fault = crowded ? `is too many for ${crowded.name}` : "leaves them too little room";
      return `${shortage(view)}. For that, ${view.say(filled)}, which ${fault}`;
    },
  };
}
