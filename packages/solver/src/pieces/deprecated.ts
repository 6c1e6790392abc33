import type { Literal } from "@gp/engine";
import type { Cell, Grid } from "@gp/grid";
import type { Model } from "../model.js";

/** @deprecated Use `Pieces`, whose places explain themselves in hints. */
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
