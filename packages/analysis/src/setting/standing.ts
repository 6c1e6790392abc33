import type { Draft, DraftContext, Generator, Puzzle, Standing, Variables } from "@gp/genre";
import { type Cell, cells, cellsWhere, distance, type Grid, makeGrid, neighbours, touching } from "@gp/grid";
import { not } from "@gp/solver";
import { cellsOfFact, type Fact, factsOf, literalsFor } from "../facts.js";
import type { Order } from "./job.js";

/** How far from a change the solution may have to give way. */
const REACH = 3;
const CHANCES = { sameLayout: 0.4, lift: 0.8, put: 0.8 };
/** Of the entries that nobody asked for, a first draft leaves out up to this share, as they may be in the way. */
const MOST_LEFT_OUT = 0.3;

const entriesOf = (puzzle: object): Grid<unknown> => (puzzle as { grid: Grid<unknown> }).grid;
const placesIn = (puzzle: object): Cell[] => cellsWhere(entriesOf(puzzle), (entry) => entry !== null);

/** The places of a layout's entries are not left to the genre, as the sketch or the symmetry has a say in them. */
export const isPlaced = <P extends Puzzle, S>({ generator, brief, symmetry }: Order<P, S>): boolean =>
  generator.standing !== undefined && (brief.isBinding || symmetry !== "none");

/** The order's generator, or where it `isPlaced`, one that puts entries in place and has the solver do the rest. */
export function generatorFor<P extends Puzzle, S>(
  order: Order<P, S>,
  context: DraftContext<P, S, Variables>,
): Generator<P, S, Variables> {
  const { mend: _mend, ease: _ease, ...own } = order.generator;
  if (!own.standing || !isPlaced(order)) return order.generator;
  const placer = new Placer(order, own.standing, context);
  return { ...own, draft: () => placer.draft(), vary: (draft, cell) => placer.varied(draft, cell) };
}

/** Moves the entries of drafts like this one about, if the genre has any and the sketch leaves them free. */
export function moverFor<P extends Puzzle, S>(
  order: Order<P, S>,
  context: DraftContext<P, S, Variables>,
  { puzzle }: Draft<P, S>,
): ((draft: Draft<P, S>, cell: Cell) => Draft<P, S> | undefined) | undefined {
  const { standing } = order.generator;
  if (!standing || order.brief.hasLayout) return undefined;
  const placer = new Placer(order, standing, context);
  placer.takeAfter(placesIn(puzzle));
  return (draft, cell) => placer.varied(draft, cell);
}

/** The draft with the same solution, and the entry of a cell's home moved into that cell, which settles it. */
export function rehoused<P extends Puzzle, S>(
  order: Order<P, S>,
  context: DraftContext<P, S, Variables>,
  { puzzle, solution }: Draft<P, S>,
  cell: Cell,
): Draft<P, S> | undefined {
  const { standing } = order.generator;
  const home = standing?.homesIn(solution, context.size).find((each) => each.includes(cell));
  if (!standing || !home) return undefined;
  const kept = placesIn(puzzle).filter((place) => !home.includes(place));
  return new Placer(order, standing, context).housed(solution, [cell, ...kept]);
}

class Placer<P extends Puzzle, S> {
  /** The places that must be taken. */
  private readonly fixed: readonly Cell[];
  /** Whether the genre's own drafts keep their entries from lying side by side. */
  private isSpaced = true;

  constructor(
    private readonly order: Order<P, S>,
    private readonly standing: Standing<P, S>,
    private readonly context: DraftContext<P, S, Variables>,
  ) {
    const { begun, demanded } = order.brief;
    this.fixed = [...new Set([...placesIn(begun), ...demanded].flatMap(context.orbitOf))];
  }

  takeAfter(usual: readonly Cell[]): void {
    this.isSpaced &&= usual.every((cell) => neighbours(this.context.size)[cell].every((next) => !usual.includes(next)));
  }

  draft(): Draft<P, S> | undefined {
    const { size, random, sketch } = this.context;
    if (sketch.solution !== undefined) return this.housed(sketch.solution, []);
    const own = this.order.generator.draft(this.context);
    if (!own) return undefined;
    const usual = placesIn(own.puzzle);
    this.takeAfter(usual);
    const count = usual.length * (1 - (MOST_LEFT_OUT * random.below(100) ** 2) / 100 ** 2);
    const places = new Set(this.fixed);
    const isClear = (cell: Cell): boolean => touching(size)[cell].every((next) => !this.fixed.includes(next));
    for (const cell of [...random.shuffled(usual.filter(isClear)), ...random.shuffled(cells(size))])
      if (places.size < count) this.put(places, cell);
    return this.solved(places, { preferred: this.factsIn(own) });
  }

  /** With an entry near a cell lifted, put down or both, or else with another solution there. */
  varied(draft: Draft<P, S>, centre: Cell): Draft<P, S> | undefined {
    const { size, random, sketch, orbitOf } = this.context;
    const before = placesIn(draft.puzzle);
    const isWithin = (most: number) => (cell: Cell) =>
      orbitOf(centre).some((image) => distance(size, cell, image) <= most);
    const lifted = random.pick(before.filter((cell) => isWithin(REACH)(cell) && !this.fixed.includes(cell)));
    const places = new Set(before);
    if (lifted !== undefined) for (const image of orbitOf(lifted)) places.delete(image);
    if (sketch.solution !== undefined) return this.housed(sketch.solution, [...places]);

    const isMoved = !random.chance(CHANCES.sameLayout);
    const next = isMoved && random.chance(CHANCES.lift) ? places : new Set(before);
    const near = lifted !== undefined && next === places ? lifted : centre;
    if (isMoved && random.chance(CHANCES.put)) this.put(next, random.pick([centre, ...touching(size)[near]]));
    const isAsBefore = next.size === before.length && before.every((cell) => next.has(cell));
    const facts = this.factsIn(draft);
    const factsWithin = (most: number): Fact[] => facts.filter((fact) => cellsOfFact(size, fact).some(isWithin(most)));
    const preferred = factsWithin(REACH);
    return this.solved(next, {
      preferred,
      kept: facts.filter((fact) => !preferred.includes(fact)),
      changed: isAsBefore ? random.shuffled(factsWithin(1)).slice(0, 2) : [],
    });
  }

  private isAllowed(cell: Cell): boolean {
    return this.context.orbitOf(cell).every((image) => this.context.sketch.pattern?.[image] !== ".");
  }

  /** Takes a cell and its images, unless one of them is barred, or is wanted for the solution. */
  private put(places: Set<Cell>, cell: Cell): void {
    const { size, orbitOf, wanted } = this.context;
    const orbit = orbitOf(cell);
    const isCrowded = (image: Cell): boolean =>
      this.isSpaced && neighbours(size)[image].some((next) => places.has(next) || orbit.includes(next));
    if (this.isAllowed(cell) && !orbit.some((image) => isCrowded(image) || (wanted.cells[image] ?? ".") !== "."))
      for (const image of orbit) places.add(image);
  }

  /** Its cells' marks are left out where it has borders, as they would name regions by entries that may move. */
  private factsIn({ puzzle, solution }: Draft<P, S>): Fact[] {
    const kind = this.order.genre.definition.solution;
    return factsOf(kind.toMarks(solution, puzzle)).filter((fact) => kind.input !== "borders" || "edge" in fact);
  }

  private puzzleWith(places: ReadonlySet<Cell>): P {
    const { size, blank } = this.context;
    const taken = makeGrid(size, (cell) => places.has(cell));
    return blank(this.standing.layoutAt(taken, this.order.brief.begun));
  }

  private told(draft: Draft<P, S>): Draft<P, S> {
    return this.standing.told?.(draft) ?? draft;
  }

  /** An entry in each home of a stated solution, in one of the `kept` places if it has one. */
  housed(solution: S, kept: readonly Cell[]): Draft<P, S> | undefined {
    const { size, random, orbitOf } = this.context;
    const places = new Set<Cell>();
    const promised = new Set([...this.fixed, ...kept]);
    for (const home of random.shuffled(this.standing.homesIn(solution, size))) {
      const free = random.shuffled(home.filter((cell) => !places.has(cell) && this.isAllowed(cell)));
      const place =
        free.find((cell) => this.fixed.includes(cell)) ?? free.find((cell) => promised.has(cell)) ?? free[0];
      if (place === undefined) return undefined;
      places.add(place);
      for (const image of orbitOf(place)) promised.add(image);
    }
    const isSymmetric = [...places].flatMap(orbitOf).every((image) => places.has(image));
    return isSymmetric ? this.told({ puzzle: this.puzzleWith(places), solution }) : undefined;
  }

  private solved(
    places: ReadonlySet<Cell>,
    { preferred = [], kept = [], changed = [] }: Partial<Record<"preferred" | "kept" | "changed", readonly Fact[]>>,
  ): Draft<P, S> | undefined {
    if (places.size === 0) return undefined;
    const puzzle = this.puzzleWith(places);
    const solution = this.context.sample(puzzle, (model, { picture }) => {
      for (const literal of literalsFor(picture, kept)) model.require(literal);
      for (const literal of literalsFor(picture, preferred)) model.tryFirst(literal, 1);
      if (changed.length > 0) model.requireAny(literalsFor(picture, changed).map(not));
    });
    return solution === undefined ? undefined : this.told({ puzzle, solution });
  }
}
