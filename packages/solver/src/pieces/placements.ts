import type { Literal } from "@gp/engine";
import type { Cell, Grid } from "@gp/grid";
import type { Model } from "../model.js";

/** One way to lay a piece on the grid. Equal pieces share their placements, so swapping them changes nothing. */
export interface Placement {
  readonly cells: readonly Cell[];
  readonly used: Literal;
}

export const usesOf = (placements: readonly Placement[]): Literal[] => placements.map(({ used }) => used);

/** Ties the cells of a grid to the pieces that may be laid on them, one place at a time. */
export class Cover {
  private readonly covering: Literal[][];

  constructor(
    private readonly model: Model,
    private readonly occupied: Grid<Literal>,
  ) {
    this.covering = occupied.map(() => []);
  }

  /** A new literal that says a piece lies on these cells, and so occupies them. */
  place(cells: readonly Cell[]): Literal {
    const used = this.model.boolean();
    for (const cell of cells) {
      this.model.engine.addImplication(used, this.occupied[cell]);
      this.covering[cell].push(used);
    }
    return used;
  }

  /** Only pieces occupy cells. Call it once every place has been added. */
  requireNothingElse(): void {
    const { model, occupied, covering } = this;
    for (let cell = 0; cell < occupied.length; cell++) model.impliesAny(occupied[cell], covering[cell]);
  }

  forbidOverlaps(): void {
    for (const rivals of this.covering) if (rivals.length > 1) this.model.count(rivals, { max: 1 });
  }
}
