import { FALSE, type Literal, not, TooLarge, TRUE } from "@gp/engine";
import { type Board, type Cell, type Grid, times } from "@gp/grid";
import { Choice } from "../choices/choice.js";
import type { Model } from "../model.js";
import { Survey } from "./survey.js";

const FEWEST_SMALL_AREAS = 4;
const MOST_SMALL_AREAS = 12;
/** Each literal brings clauses for its edges. */
const MOST_LITERALS = 2 ** 20;

// Unless conflicts say otherwise, the search shuns unnamed areas, grows the givens, and fills what is left with the
// smallest areas that fit. Reading order keeps related decisions together. A seed overrides all but the first.
const SHUN_UNNAMED = 1e-2;
const GROW_GIVENS = 1e-9;
const PER_PLACE = 1e-14;

/** The variables that say which area each cell has. */
export interface Numbering {
  /** The areas that have literals of their own, in rising order: all from 1 to `small`, and every given. */
  readonly named: readonly number[];
  readonly small: number;
  /** For each named area, the cells that have it. */
  readonly layers: readonly Grid<Literal>[];
  /** The cells that have any other area. */
  readonly unnamed: Grid<Literal>;
  readonly areas: Grid<Choice<number>>;
}

function namedAreas(grid: Grid<number | null>): Pick<Numbering, "named" | "small"> {
  const givens = new Set<number>();
  for (const given of grid) if (given !== null && given <= grid.length) givens.add(given);
  const small = Math.max(FEWEST_SMALL_AREAS, ...[...givens].filter((given) => given <= MOST_SMALL_AREAS));
  const larger = [...givens].filter((given) => given > small).sort((one, other) => one - other);
  return { small, named: [...times(small, (index) => index + 1), ...larger] };
}

/** Each cell has one area. It gets a literal only for those that a given can bring to it, or that have room to hide. */
export function numbering(model: Model, board: Board, givens: Grid<number | null>): Numbering {
  const { small, named } = namedAreas(givens);
  const survey = new Survey(board, model.foldsClues ? givens : givens.map(() => null));
  const { known } = survey;
  const earliness = (place: number): number => PER_PLACE * (known.length - place);
  let literalCount = 0;
  const layers = named.map((area, index) => {
    model.spend(known.length);
    const layer = known.map((each) => (each === area ? TRUE : FALSE));
    const open = (cell: Cell, priority: number): void => {
      if (layer[cell] !== FALSE) return;
      if (++literalCount > MOST_LITERALS) throw new TooLarge();
      layer[cell] = model.boolean();
      model.tryFirst(layer[cell], priority);
    };
    survey.forEachInReach(area, (cell, distance, origin) => open(cell, GROW_GIVENS + earliness(origin - 1 / distance)));
    survey.forEachInRoom(area, area, (cell) => open(cell, earliness(cell + index / named.length)));
    return layer;
  });
  const unnamed = known.map(() => FALSE);
  survey.forEachInRoom(small + 1, undefined, (cell) => {
    unnamed[cell] = model.boolean();
    model.tryFirst(not(unnamed[cell]), SHUN_UNNAMED);
  });
  const areas = known.map((area, cell) => {
    const literals = layers.map((layer) => layer[cell]);
    if (area === null) model.count([...literals, unnamed[cell]], 1);
    return new Choice(named, literals);
  });
  return { named, small, layers, unnamed, areas };
}
