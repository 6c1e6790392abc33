import type { Patch, Puzzle } from "@gp/genre";
import {
  boundsOf,
  type Cell,
  cellAt,
  cellCount,
  cells,
  centreOf,
  connectedGroups,
  edgeBetween,
  type Grid,
  neighbours,
  type Point,
  pointOf,
  type Regions,
  regionCells,
  regionsFromGroups,
  regionsFromLabels,
  shapeOf,
  times,
} from "@gp/grid";
import { isUpper } from "../level.js";
import type { Plan } from "./plan.js";

/** How often a region is extended by a cell and its image. As in published puzzles, most are small and a few sprawl. */
const EXTENSIONS = [1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 8];
const SHIFTS = [-1, -0.5, 0, 0.5, 1];
const CENTRES_TRIED = 10;
const COST_OF_STRANDING = 4;
const COST_OF_RECTANGLE = 6;
const CELLS_PER_REGION = { usual: 4.2, upper: 3.7 };
/** Of the centres of a hard puzzle. A cell's image about one is of its own colour, so it takes counting to pair them off. */
const SHARE_IN_CELLS = 0.95;
const TRIES_AT_A_PATCH = 5;

/** The regions that are made so far. */
class Sky<P extends Puzzle, S> {
  readonly owners: unknown[];
  /** For each cell, those that the sketch joins it to. */
  readonly groups: Grid<readonly Cell[]>;
  /** For a cell under a given centre, that centre. */
  private readonly promised = new Map<Cell, Point>();

  constructor(
    private readonly plan: Plan<P, S>,
    centres: readonly Point[],
    patch: Patch | undefined,
  ) {
    const { size, wanted } = plan;
    this.owners = [...plan.keptBy(patch)];
    const groups = connectedGroups(
      size,
      () => true,
      (one, other) => wanted.joins[edgeBetween(size, one, other)] === true,
    );
    this.groups = regionsFromGroups(size, groups).map((group) => groups[group as number]);
    for (const centre of centres) {
      for (const mapping of plan.mappings) {
        const under = this.under(centre).map((cell) => mapping[cell]);
        for (const cell of under.flatMap((each) => this.groups[each])) this.promised.set(cell, centreOf(size, under));
      }
    }
  }

  /** The cells that a point lies in, or on a side or corner of. None if it is outside. */
  under({ row, column }: Point): Cell[] {
    const under: Cell[] = [];
    for (let each = Math.floor(row); each <= Math.ceil(row); each++) {
      for (let other = Math.floor(column); other <= Math.ceil(column); other++) {
        const cell = cellAt(this.plan.size, each, other);
        if (cell === undefined) return [];
        under.push(cell);
      }
    }
    return under;
  }

  private freeImageOf(centre: Point, cell: Cell): Cell | undefined {
    const { row, column } = pointOf(this.plan.size, cell);
    const image = cellAt(this.plan.size, 2 * centre.row - row, 2 * centre.column - column);
    return image !== undefined && this.owners[image] === null ? image : undefined;
  }

  /** The least region about a centre that holds some cells. It is empty where there is none. */
  around(centre: Point, some: readonly Cell[]): Cell[] {
    const { size, mappings, wanted } = this.plan;
    const under = this.under(centre);
    const own = mappings.filter((mapping) => under.every((cell) => under.includes(mapping[cell])));
    const region = new Set([...under, ...some]);
    for (const cell of region) {
      const image = this.freeImageOf(centre, cell);
      const promised = this.promised.get(cell) ?? centre;
      const isPromised = promised.row !== centre.row || promised.column !== centre.column;
      if (image === undefined || this.owners[cell] !== null || isPromised) return [];
      for (const each of [image, ...this.groups[cell], ...own.map((mapping) => mapping[cell])]) region.add(each);
    }
    const clashes = (cell: Cell): boolean =>
      mappings.some((mapping) => !own.includes(mapping) && region.has(mapping[cell])) ||
      neighbours(size)[cell].some((next) => region.has(next) && wanted.joins[edgeBetween(size, cell, next)] === false);
    if (under.length === 0 || [...region].some(clashes)) return [];
    const reached = new Set([under[0]]);
    for (const cell of reached) for (const next of neighbours(size)[cell]) if (region.has(next)) reached.add(next);
    return reached.size === region.size ? [...region] : [];
  }

  extended(centre: Point, least: Cell[], extensions: number): Cell[] {
    let region = least;
    for (let done = 0; done < extensions && least.length > 0; done++) {
      const beside = region.flatMap((cell) => neighbours(this.plan.size)[cell]);
      const open = beside.filter((cell) => this.owners[cell] === null && !region.includes(cell));
      let larger: Cell[] = [];
      // Arms make the spirals. Filling every nook would make rectangles.
      const isArm = (cell: Cell): boolean => open.indexOf(cell) === open.lastIndexOf(cell);
      const shuffled = this.plan.order.random.shuffled(open);
      for (const cell of [...shuffled.filter(isArm), ...shuffled.filter((each) => !isArm(each))])
        if (larger.length === 0 && this.freeImageOf(centre, cell) !== undefined)
          larger = this.around(centre, [...region, cell]);
      if (larger.length === 0) break;
      region = larger;
    }
    return region;
  }

  /** Low for a region that is large, is no rectangle, and leaves few cells without a free neighbour. */
  costOf(region: readonly Cell[]): number {
    const adjacent = neighbours(this.plan.size);
    const isLeft = (cell: Cell): boolean => this.owners[cell] === null && !region.includes(cell);
    const beside = new Set(region.flatMap((cell) => adjacent[cell]).filter(isLeft));
    const stranded = [...beside].filter((cell) => !adjacent[cell].some(isLeft));
    const isRectangle = cellCount(boundsOf(shapeOf(this.plan.size, region))) === region.length;
    return COST_OF_STRANDING * stranded.length + (isRectangle ? COST_OF_RECTANGLE : 0) - region.length;
  }

  /** Makes a region of a cell's group. Of a few tries the cheapest is kept, or most would be tiny. */
  cover(cell: Cell): boolean {
    const { size, mappings } = this.plan;
    const { random, aim } = this.plan.order;
    const group = this.groups[cell];
    const middle = centreOf(size, group);
    const promised = this.promised.get(cell);
    const extensions = random.pick(EXTENSIONS);
    // What the sketch joins keeps its shape where it can.
    let best = group.length > 1 && !promised ? this.around(middle, group) : [];
    if (best.length !== group.length) {
      const shifted = (): Point => {
        const shifts = isUpper(aim) && random.chance(SHARE_IN_CELLS) ? SHIFTS.filter(Number.isInteger) : SHIFTS;
        return { row: middle.row + random.pick(shifts), column: middle.column + random.pick(shifts) };
      };
      let least = Infinity;
      for (const centre of promised ? [promised] : [middle, ...times(CENTRES_TRIED, shifted)]) {
        const region = this.extended(centre, this.around(centre, group), extensions);
        const cost = region.length > 0 ? this.costOf(region) : Infinity;
        if (cost < least) [best, least] = [region, cost];
      }
    }
    for (const mapping of mappings) {
      const image = best.map((each) => mapping[each]);
      for (const each of image) this.owners[each] = image;
    }
    return best.length > 0;
  }
}

/** See `Layouts.aboutCentres`. The last cells to be covered make tiny regions, so those are patched until they are few. */
export function aboutCentres<P extends Puzzle, S>(
  plan: Plan<P, S>,
  centres: readonly Point[],
  patch?: Patch,
): Regions | undefined {
  const enough = cellCount(plan.size) / CELLS_PER_REGION[isUpper(plan.order.aim) ? "upper" : "usual"];
  let regions = covered(plan, centres, patch);
  for (let tries = patch ? TRIES_AT_A_PATCH : cellCount(plan.size) / 2; regions && tries > 0; tries--) {
    const all = regionCells(regions);
    const tiny = all.filter(({ length }) => length <= 2).flat();
    if (all.length <= enough || tiny.length === 0) break;
    const other = covered(plan, centres, patch ?? { regions, cell: plan.order.random.pick(tiny) });
    if (other && regionCells(other).length < all.length) regions = other;
  }
  // A search by patches would otherwise drift towards many tiny regions.
  const most = patch ? Math.max(regionCells(patch.regions).length, 1 + enough) : Infinity;
  return regions && regionCells(regions).length <= most ? regions : undefined;
}

function covered<P extends Puzzle, S>(plan: Plan<P, S>, centres: readonly Point[], patch?: Patch): Regions | undefined {
  const { size } = plan;
  const { random } = plan.order;
  const sky = new Sky(plan, centres, patch);
  const all = random.shuffled(cells(size));
  const joined = all.filter((cell) => sky.groups[cell].length > 1);
  for (const cell of [...joined, ...random.shuffled(centres).flatMap((centre) => sky.under(centre)), ...all]) {
    if (sky.owners[cell] !== null) continue;
    plan.step();
    if (!sky.cover(cell)) return undefined;
  }
  const regions = regionsFromLabels(size, sky.owners);
  return regionCells(regions).length > 1 || all.length === 1 || centres.length === 1 ? regions : undefined;
}
