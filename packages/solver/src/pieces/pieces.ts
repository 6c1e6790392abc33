import { FALSE, type Literal, not } from "@gp/engine";
import { type Board, type Cell, type Grid, makeGrid } from "@gp/grid";
import { Choice } from "../choices/choice.js";
import type { View } from "../instance.js";
import type { Model } from "../model.js";
import type { Picture } from "../picture.js";

/** One way to lay a piece on the grid. Equal pieces share their placements, so swapping them changes nothing. */
export interface Placement {
  readonly cells: readonly Cell[];
  readonly used: Literal;
}

export const usesOf = (placements: readonly Placement[]): Literal[] => placements.map(({ used }) => used);

/** Pieces that are not told apart. */
export interface PieceKind {
  /** What hints call one: `4-ship`, `tetromino of the region at r1c1`. */
  noun(): string;
  /** Where one lies, if its cells do not say it best: `r1c1–r3c3`. */
  spotOf?(cells: readonly Cell[]): string;
  /** What starts a sentence about its places, where some are passed over as evident: `as it can hold no 0, `. */
  proviso?(): string;
  /** What is wrong if it has no place at all. */
  misfit?(): string;
  readonly count: number;
  /** For a piece of `RegionPieces`: the cells that it lies among, of which it leaves the others empty. */
  readonly home?: readonly Cell[];
  /** Starts empty, for `Pieces.place` to fill. */
  readonly places: PiecePlace[];
}

export interface PiecePlace extends Placement {
  readonly kind: PieceKind;
  /** What a solution writes in its cells, such as a pill's value. */
  readonly label: string | number | undefined;
  /** What it makes true on the board. A model that folds its clues leaves this empty. */
  readonly effects: Literal[];
  /** The board shows the piece in full, with its shore. That may be known before `used` is. */
  isDrawn: Literal;
  /** For hints: a line whose total it alone exceeds, as `2 ship pieces in row 4`. */
  exceeds?: string;
}

interface PlaceOptions {
  /** Cells that are empty if the piece lies here, such as the sea beside a ship. */
  readonly shore?: readonly Cell[];
  readonly label?: string | number;
}

const NO_EFFECTS: Literal[] = [];
const NO_CELLS: readonly Cell[] = [];

/**
 * The places in which pieces may lie. By itself it states no rule, and only says what a place means: its cells are
 * `occupied`, and its shore is not.
 */
export class Pieces {
  /** For each cell, the places that hold it. */
  readonly over: Grid<PiecePlace[]>;
  /** The kinds that have a place. */
  readonly kinds = new Set<PieceKind>();
  /** Some piece keeps the cells beside it empty. */
  hasShores = false;

  /** `noun` is what hints call a piece of any kind: `ship`. Pieces that may lie over each other need no `occupied`. */
  constructor(
    protected readonly model: Model,
    readonly board: Board,
    readonly noun: string,
    readonly occupied?: Grid<Literal>,
  ) {
    this.over = makeGrid(board, () => []);
  }

  /** The literal that says a piece of this kind lies on these cells. It is `FALSE` where that is ruled out already. */
  place(kind: PieceKind, cells: readonly Cell[], { shore = NO_CELLS, label }: PlaceOptions = {}): Literal {
    const { model, occupied } = this;
    if (occupied) {
      for (const cell of cells) if (model.rulesOut(occupied[cell])) return FALSE;
      for (const cell of shore) if (model.knows(occupied[cell])) return FALSE;
    }
    const used = model.boolean();
    const { foldsClues } = model;
    const place: PiecePlace = { kind, cells, used, label, effects: foldsClues ? NO_EFFECTS : [], isDrawn: used };
    if (kind.places.push(place) === 1) this.kinds.add(kind);
    this.hasShores ||= shore.length > 0;
    for (const cell of cells) this.over[cell].push(place);
    if (!foldsClues) this.spellOut(place, shore);
    else if (occupied) {
      for (const cell of cells) model.engine.addImplication(used, occupied[cell]);
      for (const cell of shore) model.engine.addImplication(used, not(occupied[cell]));
    }
    return used;
  }

  /** A literal that says the cell lies in a piece with this label. Ask once every place has been added. */
  labelled(cell: Cell, label: string | number): Literal {
    const uses: Literal[] = [];
    for (const place of this.over[cell]) if (place.label === label) uses.push(place.used);
    return uses.length === 0 ? FALSE : this.model.or(uses);
  }

  /** For the words of a step that only places pieces or rules places out: its claim, told piece by piece. */
  claimIn(view: View): string {
    return this.model.teaching.pieces.claimOf(this, view);
  }

  /** Gives a place its whole meaning, which solving can leave to the rules. */
  private spellOut(place: PiecePlace, shore: readonly Cell[]): void {
    const { model, occupied } = this;
    const { cells, used, effects } = place;
    model.notions([used], () => model.teaching.pieces.notionOf(this.board, place));
    if (!occupied) return;
    effects.push(...cells.map((cell) => occupied[cell]), ...shore.map((cell) => not(occupied[cell])));
    model.ledger?.inputs.set(used, effects);
    model.define(() => {
      this.enclose(place, occupied);
      for (const effect of effects) model.implies(used, effect);
    });
  }

  /** Says when the board shows a place in full. Cells with no border round them could be parts of other pieces. */
  protected enclose(place: PiecePlace, _occupied: Grid<Literal>): void {
    if (place.effects.length > place.cells.length) place.isDrawn = this.model.and(place.effects);
  }
}

/** A picture in which each cell shows the label of its piece. Ask once every place has been added. */
export function piecesPicture(model: Model, pieces: Pieces): Picture {
  const cells = pieces.over.map((places, cell) => {
    const labels: (string | number)[] = [];
    for (const { label, used } of places)
      if (label !== undefined && !model.rulesOut(used) && !labels.includes(label)) labels.push(label);
    const literals = labels.map((label) => pieces.labelled(cell, label));
    const isOccupied = pieces.occupied?.[cell] ?? model.or(literals);
    if (model.ledger) {
      model.define(() =>
        literals.forEach((literal, index) => {
          model.implies(literal, isOccupied);
          for (const { label, effects } of places) if (label === labels[index]) effects.push(literal);
        }),
      );
    }
    return new Choice([...labels, "."], [...literals, not(isOccupied)]);
  });
  return { cells };
}
