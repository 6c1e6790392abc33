import { type Literal, not } from "@gp/engine";
import {
  borderEdges,
  type Cell,
  type Edge,
  edgeEnds,
  type Grid,
  makeGrid,
  neighbours,
  type Regions,
  regionGraph,
  type Size,
} from "@gp/grid";
import { tuned } from "../choices/tuned.js";
import type { Model } from "../model.js";
import { impliesOneWay } from "./one-way.js";
import { type PieceKind, type PiecePlace, Pieces } from "./pieces.js";

/** In a larger home, a place says how many cells are occupied, and does not list those that are not. */
const MOST_HOME_CELLS_LISTED = 60;

/** The ways in which a solver thins out a region's places, each for the caller to put under its rules. */
export interface RegionPatterns {
  /** No piece fills a 2×2 block with occupied cells of other regions. */
  avoidBlocks(region: number): void;
  /** A cell is empty if every place left would fill a 2×2 block with it. */
  clearElbows(region: number): void;
  /** A piece has an occupied cell beside it. */
  reachOut(region: number): void;
  /** A place needs one in the next region that neither is its like and touches it, nor fills a 2×2 block with it. */
  suitNeighbour(region: number, next: number): void;
}

/** One piece in each region, which is the `home` of its kind. A place leaves the rest of its home empty. */
export class RegionPieces extends Pieces {
  /** By region. Starts empty, for the genre to fill. */
  readonly byRegion: PieceKind[] = [];
  private readonly sparseHomes = new Map<PieceKind, Literal>();

  constructor(
    model: Model,
    readonly layout: Size & { readonly regions: Regions },
    noun: string,
    override readonly occupied: Grid<Literal>,
  ) {
    super(model, layout, noun, occupied);
  }

  /** No label lies on both sides of a border. Call it once every place has been added. */
  forbidLikeNeighbours(labels: readonly string[]): void {
    const { model, layout } = this;
    const known = makeGrid(layout, (): Literal[] | undefined => undefined);
    const labelsAt = (cell: Cell): Literal[] => {
      known[cell] ??= labels.map((label) => this.labelled(cell, label));
      return known[cell];
    };
    const forbidAcross = (edge: Edge): void => {
      const ends = edgeEnds(layout, edge);
      const [one, other] = [labelsAt(ends[0]), labelsAt(ends[1])];
      for (let label = 0; label < labels.length; label++) model.implies(one[label], not(other[label]));
    };
    const borderByBorder = (): void =>
      regionGraph(layout, layout.regions).forEach((borders, region) => {
        model.each(
          [...borders].filter(([other]) => other > region),
          ([other]) => model.teaching.pieces.likeShapesWords(this, [this.byRegion[region], this.byRegion[other]]),
          ([, edges]) => edges.forEach(forbidAcross),
        );
      });
    tuned(model, borderByBorder, () => borderEdges(layout, layout.regions).forEach(forbidAcross));
  }

  /** The cells outside a place's region that lie beside it, and those of them that lie beside two of its cells. */
  surroundingsOf({ cells }: PiecePlace): { beside: Cell[]; elbows: Cell[] } {
    const { regions } = this.layout;
    const adjacent = neighbours(this.layout);
    const beside: Cell[] = [];
    const elbows: Cell[] = [];
    for (const cell of cells) {
      for (const other of adjacent[cell])
        if (regions[other] !== regions[cell]) (beside.includes(other) ? elbows : beside).push(other);
    }
    return { beside, elbows };
  }

  /** For hints alone. */
  teach(body: (patterns: RegionPatterns) => void): void {
    const { model } = this;
    model.pattern(() => body(model.teaching.pieces.regionPatterns(model, this)));
  }

  protected override enclose(place: PiecePlace): void {
    const { model, occupied } = this;
    const {
      cells,
      effects,
      kind: { home = [] },
    } = place;
    if (home.length > MOST_HOME_CELLS_LISTED) effects.push(this.isSparse(place, occupied));
    else for (const cell of home) if (!cells.includes(cell)) effects.push(not(occupied[cell]));
    place.isDrawn = model.and(effects);
    impliesOneWay(model, [place.isDrawn], [place.used]);
  }

  /** A literal that says no more cells of a piece's home are occupied than it has. */
  private isSparse({ kind, cells }: PiecePlace, occupied: Grid<Literal>): Literal {
    const { model } = this;
    const known = this.sparseHomes.get(kind);
    if (known !== undefined) return known;
    const isSparse = model.boolean();
    const literals = kind.home?.map((cell) => occupied[cell]) ?? [];
    model.define(() => {
      model.when(isSparse, () => model.count(literals, { max: cells.length }));
      model.when(not(isSparse), () => model.count(literals, { min: cells.length + 1 }));
    });
    this.sparseHomes.set(kind, isSparse);
    return isSparse;
  }
}
