import { type Literal, not } from "@gp/engine";
import { type Board, type Cell, edgeBetween, nameCells, neighbours } from "@gp/grid";
import { counted, type Instance, type Place, type Position, TECHNIQUES } from "../instance.js";
import type { Model } from "../model.js";
import type { Shading } from "../shading/shading.js";
import type { LoopVariables } from "./variables.js";

const MOST_WAYS = 120;
const MOST_TRIES = 5000;
const MOST_WAYS_LISTED = 5;
const MOST_WAYS_AT_A_GLANCE = 8;

/** The cells to shade, and the literal that says just those are. */
interface Way {
  readonly cells: readonly Cell[];
  readonly literal: Literal;
}

/**
 * Lists the ways to shade `count` cells of a place with no two side by side, for hints to say what they have in
 * common, in the place and next to it. It states nothing where there are too many ways to list.
 */
export function listWaysApart(model: Model, loop: LoopVariables, shaded: Shading, place: Place, count: number): void {
  const { size } = loop;
  const picks = count > 0 ? picksApart(size, place.cells, count) : undefined;
  if (!picks) return;
  const ways = picks.map((cells): Way => {
    const spelt = place.cells.map((cell) => (cells.includes(cell) ? shaded[cell] : not(shaded[cell])));
    if (count === 1) return { cells, literal: shaded[cells[0]] };
    const literal = model.and(spelt);
    model.notions([literal], () => ({
      cells,
      holds: `${place.name} has ${nameCells(size, cells)} shaded`,
      fails: `${place.name} cannot have ${nameCells(size, cells)} shaded`,
      among: `ways to shade ${place.name}`,
    }));
    return { cells, literal };
  });
  const adjacent = neighbours(size);
  /** `literal` needs a way that passes the test. */
  const needs = (literal: Literal, allows: (cells: readonly Cell[]) => boolean): void => {
    const allowing = ways.filter(({ cells }) => allows(cells)).map((way) => way.literal);
    if (allowing.length < ways.length) model.impliesAny(literal, allowing);
  };
  model.instance(
    () => waysWords(loop, shaded, place, count, ways),
    () => {
      model.requireAny(ways.map(({ literal }) => literal));
      for (const cell of new Set(place.cells.flatMap((each) => [each, ...adjacent[each]]))) {
        if (!place.cells.includes(cell)) {
          needs(shaded[cell], (cells) => !cells.some((other) => adjacent[cell].includes(other)));
          continue;
        }
        if (count > 1) {
          needs(shaded[cell], (cells) => cells.includes(cell));
          needs(not(shaded[cell]), (cells) => !cells.includes(cell));
        }
        for (const other of adjacent[cell].filter((each) => each > cell && place.cells.includes(each)))
          needs(loop.joins[edgeBetween(size, cell, other)], (cells) => !cells.includes(cell) && !cells.includes(other));
      }
    },
  );
}

/** `undefined` if there are too many, or they take too long to find. */
function picksApart(board: Board, among: readonly Cell[], count: number): Cell[][] | undefined {
  const adjacent = neighbours(board);
  const picks: Cell[][] = [];
  let tries = MOST_TRIES;
  const extend = (picked: Cell[], rest: readonly Cell[]): boolean => {
    if (picked.length === count) return picks.push(picked) <= MOST_WAYS;
    if (--tries < 0) return false;
    const lastStart = rest.length - (count - picked.length);
    return rest.every(
      (cell, index) =>
        index > lastStart ||
        extend(
          [...picked, cell],
          rest.slice(index + 1).filter((other) => !adjacent[cell].includes(other)),
        ),
    );
  };
  return among.length <= MOST_WAYS && extend([], among) ? picks : undefined;
}

function waysWords(
  { size: board, joins }: LoopVariables,
  shaded: Shading,
  place: Place,
  count: number,
  ways: readonly Way[],
): Instance {
  const adjacent = neighbours(board);
  /** The shaded cells outside the place that are next to a cell. */
  const crowding = (cell: Cell, { knows }: Position): Cell[] =>
    adjacent[cell].filter((other) => !place.cells.includes(other) && knows(shaded[other]));
  const allowed = ({ knows }: Position): Way[] => ways.filter(({ literal }) => !knows(not(literal)));
  const left = (position: Position): Way[] =>
    allowed(position).filter(({ cells }) => cells.every((cell) => crowding(cell, position).length === 0));
  function aside(position: Position): string {
    const barred = [...new Set(allowed(position).flatMap(({ cells }) => cells))].filter(
      (cell) => crowding(cell, position).length > 0,
    );
    const causes = [...new Set(barred.flatMap((cell) => crowding(cell, position)))];
    return barred.length > 0
      ? ` (not at ${nameCells(board, barred, "or")}, next to the shaded ${nameCells(board, causes)})`
      : "";
  }
  return {
    ...place,
    technique(position) {
      const { length } = left(position);
      const { cost } =
        length <= 1 ? TECHNIQUES.oneRule : length <= MOST_WAYS_AT_A_GLANCE ? TECHNIQUES.cases : TECHNIQUES.manyCases;
      return { name: length <= MOST_WAYS_AT_A_GLANCE ? "ways to shade" : "many ways to shade", cost };
    },
    explain(view) {
      const { knows, concludes, claim } = view;
      const open = left(view);
      const missing = count - place.cells.filter((cell) => knows(shaded[cell])).length;
      const needs = `${place.name} needs ${counted(missing, missing < count ? "more shaded cell" : "shaded cell")}${aside(view)}`;
      const lists = open.map(({ cells }) => cells.filter((cell) => !knows(shaded[cell])));
      const beside = place.cells
        .flatMap((cell) => adjacent[cell])
        .filter((cell) => !place.cells.includes(cell) && concludes(not(shaded[cell])));
      if (missing < 1) return `${place.name} has all its shaded cells, and none may be next to them, so ${claim}`;
      const apart = missing > 1 ? ", no two side by side" : "";
      if (open.length === 1) {
        const rest = beside.length > 0 ? ". No shaded cell may be next to another" : "";
        return `${needs}${apart}, and the only way left is ${nameCells(board, lists[0])}${rest}, so ${claim}`;
      }
      const listing =
        missing === 1
          ? `, at ${nameCells(board, lists.flat(), "or")}`
          : open.length > MOST_WAYS_LISTED
            ? `${apart}, and there are ${open.length} ways left`
            : `${apart}: ${lists.map((cells) => nameCells(board, cells)).join("; or ")}`;
      const each = open.length === 2 ? "Either way" : "In every case";
      const common = (lists[0] ?? []).filter((cell) => lists.every((cells) => cells.includes(cell)));
      const touched = [...new Set(beside)].filter((cell) => !common.some((one) => adjacent[one].includes(cell)));
      const parted = place.cells.flatMap((cell) =>
        adjacent[cell].flatMap((other) => {
          const isOpen = (end: Cell): boolean => place.cells.includes(end) && !common.includes(end);
          const isCut =
            cell < other && isOpen(cell) && isOpen(other) && concludes(not(joins[edgeBetween(board, cell, other)]));
          return isCut ? `${nameCells(board, [cell, other], "or")} is shaded` : [];
        }),
      );
      const reasons = [
        ...(touched.length > 0 ? [`a shaded cell is next to ${nameCells(board, touched)}`] : []),
        ...parted,
      ];
      if (reasons.length > 0) return `${needs}${listing}. ${each} ${reasons.join(", and ")}, so ${claim}`;
      if (beside.length === 0) return `${needs}${listing}. ${each}, ${claim}`;
      return `${needs}${listing}. ${each} it takes ${nameCells(board, common)}, whose neighbours cannot be shaded, so ${claim}`;
    },
    broken(view) {
      const found = place.cells.filter((cell) => view.knows(shaded[cell])).length;
      if (found > count) return `${place.name} has ${counted(found, "shaded cell")}`;
      return `${place.name} has no way left to get ${counted(count, "shaded cell")}${count > 1 ? " with no two side by side" : ""}${aside(view)}`;
    },
  };
}
