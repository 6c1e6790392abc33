import type { Draft, Marks, Patch, Puzzle } from "@gp/genre";
import {
  type Cell,
  cellName,
  cells,
  cellsWhere,
  edgeBetween,
  edgeEnds,
  edges,
  type Grid,
  makeGrid,
  type Regions,
  regionCells,
  regionsFromGroups,
  regionsFromLabels,
  type Size,
  type Symmetry,
  touching,
  transformCell,
} from "@gp/grid";
import type { Model, Picture } from "@gp/solver";
import { cellsOfFacts, factsOf, holdsIn } from "../../facts.js";
import { checkTime } from "../../time.js";
import type { Order } from "../job.js";
import { isUpper } from "../level.js";
import { CLUE_SYMMETRIES, hasCluesInside, orbitOf } from "../symmetry.js";

/** Where a symmetry takes each cell. */
type Mapping = Grid<Cell>;

export const regionsIn = (puzzle: object): Regions => (puzzle as { regions: Regions }).regions;

function symmetriesFor<P extends Puzzle, S>(order: Order<P, S>, size: Size): readonly Symmetry[] {
  const { genre, generator, brief, symmetry, aim } = order;
  const asked: readonly Symmetry[] = CLUE_SYMMETRIES[symmetry];
  if (asked.length > 0 && (hasCluesInside(genre) || generator.standing || !generator.hasSymmetricLayouts)) return [];
  const hard = (isUpper(aim) && !brief.isBinding && generator.hardSymmetries?.(size, aim)) || [];
  return asked.every((each) => hard.includes(each)) ? hard : asked;
}

/** What every layout for an order has to keep: the regions that are drawn, and the symmetry. */
export class Plan<P extends Puzzle, S> {
  readonly size: Size;
  /** Those of the layout. There are none where the symmetry is for the clues. */
  readonly symmetries: readonly Symmetry[];
  /** The identity, and then those of the symmetries. */
  readonly mappings: readonly Mapping[];
  /** With their images. */
  readonly drawn: (readonly Cell[])[];
  readonly drawnAt: Regions;
  /** The cells whose region is still to be found. */
  readonly isFree: boolean[];
  /** With their images. */
  readonly wanted: Marks;
  /** The cells in which a clue stands, or must. */
  readonly clued: ReadonlySet<Cell>;
  /** Where the sketch is at odds with the symmetry. */
  asymmetry: string | undefined;

  constructor(readonly order: Order<P, S>) {
    const { brief } = order;
    const { rows, columns, stated = {}, undrawn = [] } = brief.sketch;
    const size = { rows, columns };
    this.size = size;
    this.symmetries = symmetriesFor(order, size);
    this.mappings = [
      cells(size),
      ...this.symmetries.map((each) => makeGrid(size, (cell) => transformCell(size, cell, each))),
    ];
    const { regions, grid = [] } = stated as { regions?: Regions; grid?: Grid<unknown> };
    this.clued = new Set([...brief.demanded, ...cellsWhere(grid, (clue) => clue !== null)]);
    this.isFree = makeGrid(size, () => regions === undefined);
    for (const cell of undrawn) this.isFree[cell] = true;
    this.drawn = regionCells(regions ?? []);
    if (regions) this.drawImages(regions);
    this.drawnAt = regionsFromGroups(size, this.drawn);
    this.wanted = this.withImages(brief.wanted);
  }

  private drawImages(regions: Regions): void {
    const { drawn, isFree } = this;
    const known = new Set(regionCells(regions).map(String));
    for (const region of regionCells(regions)) {
      for (const mapping of this.mappings) {
        const image = region.map((cell) => mapping[cell]).sort((one, other) => one - other);
        if (known.has(String(image))) continue;
        known.add(String(image));
        if (image.every((cell) => isFree[cell])) {
          drawn.push(image);
          for (const cell of image) isFree[cell] = false;
        } else this.asymmetry ??= `the region at ${cellName(this.size, region[0])}, as drawn, breaks the symmetry`;
      }
    }
  }

  private withImages(marks: Marks): Marks {
    const { size } = this;
    const both = { cells: [...marks.cells], joins: [...marks.joins] };
    const copy = <T>(list: (T | null)[], from: number, to: number, at: Cell): void => {
      list[to] ??= list[from];
      if (list[from] !== null && list[from] !== list[to])
        this.asymmetry ??= `a symmetric layout with one solution has a symmetric one, and its own is not, at ${cellName(size, at)}`;
    };
    this.forEachImage(
      (cell, image) => copy(both.cells, cell, image, cell),
      (edge, image) => copy(both.joins, edge, image, edgeEnds(size, edge)[0]),
    );
    return both;
  }

  private forEachImage(ofCell: (cell: Cell, image: Cell) => void, ofEdge: (edge: number, image: number) => void): void {
    const { size } = this;
    for (const mapping of this.mappings.slice(1)) {
      for (const cell of cells(size)) ofCell(cell, mapping[cell]);
      for (const edge of edges(size)) {
        const [one, other] = edgeEnds(size, edge);
        ofEdge(edge, edgeBetween(size, mapping[one], mapping[other]));
      }
    }
  }

  /** The image of a solution of a symmetric layout is a solution too. So if there is to be only one, it is its own image. */
  requireSymmetric(model: Model, { cells: marks, joins }: Picture): void {
    this.forEachImage(
      (cell, image) =>
        marks?.[cell].literals.forEach((each, mark) => void model.same(each, marks[image].literals[mark])),
      (edge, image) => joins && model.same(joins[edge], joins[image]),
    );
  }

  step(): void {
    this.order.budget.work.addStepOfDraft();
    checkTime(this.order.budget.deadline);
  }

  imagesOf(cell: Cell): Cell[] {
    return this.mappings.map((mapping) => mapping[cell]);
  }

  /** Gives a cell the owner of another, and its images those of the other's images, unless the two would clash. */
  handOver<Owner>(owners: Owner[], cell: Cell, to: Cell): boolean {
    const [images, takers] = [this.imagesOf(cell), this.imagesOf(to).map((each) => owners[each])];
    if (images.some((image, at) => takers[images.indexOf(image)] !== takers[at])) return false;
    for (const [at, image] of images.entries()) owners[image] = takers[at];
    return true;
  }

  /** The regions that a patch leaves as they are. */
  keptBy(patch: Patch | undefined): Regions {
    if (!patch) return makeGrid(this.size, () => null);
    const { regions, cell } = patch;
    const near = [cell, ...touching(this.size)[cell]].flatMap((each) => this.imagesOf(each));
    const loose = new Set(near.map((each) => regions[each]));
    return regions.map((region) => (loose.has(region) ? null : region));
  }

  doubtsOf({ puzzle, solution }: Draft<P, S>, rival: S): Cell[] {
    const kind = this.order.genre.definition.solution;
    const marks = kind.toMarks(rival, puzzle);
    const facts = factsOf(kind.toMarks(solution, puzzle)).filter((fact) => !holdsIn(marks, fact));
    return cellsOfFacts(this.size, facts);
  }

  /** Whatever is neither regions nor their numbers is as it was `before`. */
  draftOf(labels: Grid<unknown>, solution: S, before?: P): Draft<P, S> {
    const { genre, brief } = this.order;
    const regions = regionsFromLabels(this.size, labels);
    const blank = (layout: object): P => genre.blank(this.size, { ...before, ...layout } as Partial<P>);
    const places = genre.fields.has("grid") && blank({ regions, grid: this.placesOfNumbers(regions) });
    const puzzle = blank({ regions, ...(places && genre.definition.cluesOf?.(places, solution)) });
    return { puzzle: brief.over(puzzle), solution };
  }

  /** A 0 where each region's number is to stand. Under a symmetry, its images must fall in regions that have none yet. */
  private placesOfNumbers(regions: Regions): (number | null)[] {
    const { size, clued } = this;
    const { brief, symmetry } = this.order;
    const grid = makeGrid<number | null>(size, () => null);
    const numbered = new Set<number | null>();
    const isOpen = (cell: Cell): boolean => brief.sketch.pattern?.[cell] !== "." && !numbered.has(regions[cell]);
    const smallFirst = regionCells(regions).sort((one, other) => one.length - other.length);
    for (const cell of [...clued, ...smallFirst.flat()]) {
      const orbit = isOpen(cell) ? orbitOf(size, cell, symmetry) : [];
      if (new Set(orbit.filter(isOpen).map((each) => regions[each])).size < orbit.length) continue;
      for (const each of orbit) {
        grid[each] = 0;
        numbered.add(regions[each]);
      }
    }
    return grid;
  }
}
