import { type Literal, not } from "@gp/engine";
import { type Board, type Cell, cells, edgeBetween, edgesAround, type Grid, neighbours } from "@gp/grid";
import type { Position } from "../instance.js";
import type { Model } from "../model.js";
import { AreaReader, type Fragment } from "./area-reader.js";
import { limitWords, roomWords, shapeWords, singleWords } from "./area-words.js";
import { BROKEN, Deductions } from "./deductions.js";
import type { Fit } from "./growth.js";
import { cellsNear } from "./nearby.js";
import type { Numbering } from "./numbering.js";

// How many steps an instance looks from its cell. A given's takes in its whole region, unless that is very large.
const FARTHEST_FROM_GIVEN = 9;
const FARTHEST_FROM_BLANK = 2;

/** The instances for regions that are numbered with their areas: each is about the region of one cell. */
export class AreaHints {
  readonly deductions: Deductions;
  private readonly reader: AreaReader;
  private readonly near: Grid<readonly Cell[]>;
  /** A given 1 needs none. */
  private readonly anchors: readonly Cell[];

  constructor(
    private readonly model: Model,
    private readonly board: Board,
    private readonly givens: Grid<number | null>,
    private readonly numbers: Numbering,
    private readonly joins: readonly Literal[],
  ) {
    this.deductions = new Deductions(model, [...numbers.layers.flat(), ...numbers.unnamed, ...joins]);
    this.reader = new AreaReader(board, numbers, joins);
    this.near = givens.map((given, cell) =>
      cellsNear(board, cell, given === null ? FARTHEST_FROM_BLANK : Math.min(given - 1, FARTHEST_FROM_GIVEN)),
    );
    this.anchors = cells(board).filter((cell) => givens[cell] !== 1);
  }

  private joinsNear(cell: Cell): Literal[] {
    const around = edgesAround(this.board);
    const scope: Literal[] = [];
    for (const each of this.near[cell]) for (const edge of around[each]) scope.push(this.joins[edge]);
    return scope;
  }

  private marksNear(cell: Cell): Literal[] {
    const { areas } = this.numbers;
    const given = this.givens[cell];
    const scope = this.joinsNear(cell);
    for (const each of this.near[cell]) {
      if (given === null) scope.push(...areas[each].literals);
      else scope.push(areas[each].is(given));
    }
    return scope;
  }

  /** A border runs wherever a region would grow too large. */
  addLimits(): void {
    const { model, board, joins, reader, deductions } = this;
    const [singles] = this.numbers.layers;
    model.instance(
      () => singleWords(reader),
      () =>
        edgesAround(board).forEach((around, cell) => {
          for (const edge of around) model.forbid(singles[cell], joins[edge]);
        }),
    );
    for (const cell of this.anchors) {
      deductions.add(
        () => limitWords(reader, cell, this.givens[cell] !== null),
        [singles[cell], ...this.joinsNear(cell)],
        (position) => this.bordersOf(position, reader.fragmentAt(position, cell)),
      );
    }
  }

  private bordersOf(position: Position, fragment: Fragment | undefined): readonly Literal[] {
    if (!fragment) return [];
    const { board, joins, reader } = this;
    const { growth, group } = fragment;
    if (group.length > growth.area) return BROKEN;
    const barred = group.length < growth.area ? reader.overflowsOf(position, fragment) : undefined;
    const borders: Literal[] = [];
    for (const cell of group) {
      for (const next of neighbours(board)[cell])
        if (barred?.includes(next) ?? !group.includes(next)) borders.push(not(joins[edgeBetween(board, cell, next)]));
    }
    return borders;
  }

  /** The region of a given takes the cells without which it has too little room. */
  addRooms(): void {
    const { reader, givens } = this;
    for (const cell of this.anchors.filter((each) => givens[each] !== null)) {
      this.deductions.add(
        () => roomWords(reader, cell),
        this.marksNear(cell),
        (position) => neededBy(position, reader.fragmentAt(position, cell), "room"),
      );
    }
  }

  /** A region takes the cells that all its shapes have, and a blank cell goes by the numbers that fit it. */
  addShapes(): void {
    const { reader } = this;
    for (const cell of this.anchors) {
      this.deductions.add(
        () => shapeWords(reader, cell, this.givens),
        this.marksNear(cell),
        (position) => {
          const fragment = reader.fragmentAt(position, cell);
          if (fragment?.growth.area === 1 && reader.deadEndAt(position, cell) !== undefined) return BROKEN;
          return fragment ? neededBy(position, fragment, "shape") : this.fitsOf(position, cell);
        },
      );
    }
  }

  private fitsOf(position: Position, cell: Cell): readonly Literal[] {
    const [least, other] = this.reader.candidatesAt(position, cell);
    if (!least) return BROKEN;
    const corridor = this.reader.corridorFrom(position, cell, least.area).map((edge) => this.joins[edge]);
    return other ? corridor : [least.members[cell], ...corridor];
  }
}

function neededBy(position: Position, fragment: Fragment | undefined, fit: Fit): readonly Literal[] {
  if (!fragment) return [];
  const { growth, group } = fragment;
  if (group.length >= growth.area) return fit === "shape" && group.length > growth.area ? BROKEN : [];
  return growth.neededBy(position, group, fit)?.map((cell) => growth.members[cell]) ?? BROKEN;
}
