import { type Literal, not } from "@gp/engine";
import { type Board, edgesAround, type Grid } from "@gp/grid";
import type { Choice } from "../choices/choice.js";
import type { Instance } from "../instance.js";
import type { Model } from "../model.js";
import type { AreaHints } from "./area-hints.js";
import { FloodSpace } from "./group-bound.js";
import { boundBelow } from "./groups-at-least.js";
import { boundAbove } from "./groups-at-most.js";
import { joinsOf } from "./joins.js";
import { type Numbering, numbering } from "./numbering.js";
import { forbidAreas, forbidEqualUnnamed } from "./unnamed.js";

/** A board cut into regions, with a number in each cell. Adjacent cells of one number lie in one region. */
export interface AreaRegions {
  /** Each cell's area, among the small ones and the givens. None is true in a region of any other area. */
  readonly areas: Grid<Choice<number>>;
  /** By edge: its two cells lie in one region. Read it after stating the rules, as it then needs fewer variables. */
  readonly joins: readonly Literal[];
  /** No region has more cells than its number, as it would if two of one area shared an edge. */
  keepEqualsApart(): void;
  /** Every region has as many cells as its number. */
  requireAreas(): void;
  /** For hints: what follows from those two rules together. */
  teach(): void;
}

/** The variables for regions numbered with their areas. It leans on the `givens`, which the model must require. */
export const areaRegions = (model: Model, board: Board, givens: Grid<number | null>): AreaRegions =>
  new NumberedRegions(model, board, givens);

class NumberedRegions implements AreaRegions {
  readonly areas: Grid<Choice<number>>;
  readonly unnamed: Grid<Literal>;
  private readonly numbers: Numbering;
  private readonly space: FloodSpace;
  private readonly hints: AreaHints | undefined;
  private madeJoins: readonly Literal[] | undefined;

  constructor(
    private readonly model: Model,
    readonly board: Board,
    private readonly givens: Grid<number | null>,
  ) {
    this.numbers = model.define(() => numbering(model, board, givens));
    this.areas = this.numbers.areas;
    this.unnamed = this.numbers.unnamed;
    this.space = new FloodSpace(board);
    if (model.isTaught)
      this.hints = new model.teaching.groups.AreaHints(model, board, givens, this.numbers, this.joins);
  }

  get joins(): readonly Literal[] {
    const { model } = this;
    this.madeJoins ??= model.define(() => {
      // An edge beside a cell that is decided by now needs no variable.
      model.settle();
      return joinsOf(model, this.board, this.numbers);
    });
    return this.madeJoins;
  }

  private stateInFull(describe: () => Instance, body: () => void): void {
    if (this.hints) this.hints.deductions.forSearch(describe(), body);
    else this.model.instance(describe, body);
  }

  keepEqualsApart(): void {
    const { model, board, space, hints } = this;
    const { named, layers } = this.numbers;
    const state = (): void => {
      for (const [index, area] of named.entries()) boundAbove(model, { board, members: layers[index] }, area, space);
      forbidEqualUnnamed(model, this);
    };
    this.stateInFull(() => model.teaching.groups.apartWords, state);
    hints?.addLimits();
  }

  requireAreas(): void {
    const { model, board, givens, areas, unnamed, space, hints } = this;
    const { named, small, layers } = this.numbers;
    // Unequal givens need a region each.
    const somewhere = named.map((area) => areas[Math.max(0, givens.indexOf(area))].is(area));
    model.instance(
      () => model.teaching.groups.totalWords(named, somewhere, givens.length),
      () => model.sum(somewhere, named, { max: givens.length }),
    );
    const state = (): void => {
      for (const [index, area] of named.entries()) boundBelow(model, { board, members: layers[index] }, area, space);
      boundBelow(model, { board, members: unnamed }, small + 1, space);
      const { joins } = this;
      edgesAround(board).forEach((around, cell) => {
        const isSingle = layers[0][cell];
        if (!model.knows(isSingle))
          model.impliesAny(
            not(isSingle),
            around.map((edge) => joins[edge]),
          );
      });
      boundBelow(model, { board, members: unnamed, joins }, small + 1, space);
      if (named.length > small) forbidAreas(model, this, named);
    };
    this.stateInFull(() => model.teaching.groups.areaWords, state);
    hints?.addRooms();
  }

  teach(): void {
    this.hints?.addShapes();
  }
}
