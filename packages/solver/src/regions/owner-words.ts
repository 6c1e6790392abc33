import { not } from "@gp/engine";
import { type Cell, cellName, edgeBetween, neighbours } from "@gp/grid";
import { type Instance, type Position, TECHNIQUES, type View } from "../instance.js";
import {
  blockage,
  imageBar,
  isRuledOut,
  ownerOf,
  partingOf,
  type Reaching,
  shutOutFault,
  strandedFault,
} from "./obstacles.js";

/** It takes tracing all the ways that a rival might come. */
const BLOCKED_WAY = { name: "blocked way", cost: 4 };
const MOST_NAMED = 3;
/** Each rival that is blocked takes a look of its own. */
const MOST_BLOCKED_AT_A_GLANCE = 2;

const listed = (names: readonly string[], conjunction = "and"): string =>
  names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} ${conjunction} ${names.at(-1)}`;

/** The seeds whose regions open on the unowned ground that a cell lies in. Any other is plainly walled off. */
function ownersAround(regions: Reaching, position: Position, cell: Cell): number[] {
  const { board, joins } = regions;
  const around = new Set<number>();
  const ground = new Set([cell]);
  for (const each of ground) {
    const owner = each === cell ? undefined : ownerOf(regions, position, each);
    if (owner !== undefined) around.add(owner);
    else {
      for (const next of neighbours(board)[each]) {
        if (!position.knows(not(joins[edgeBetween(board, each, next)]))) ground.add(next);
      }
    }
  }
  return [...around].sort((one, other) => one - other);
}

/** The words for the thought that some seed must reach a cell. */
export function ownerWords(regions: Reaching, cell: Cell): Instance {
  const { board, seeds, owners, mirror, reaches } = regions;
  const { noun, nameOf } = seeds;
  const name = cellName(board, cell);
  const able = ({ knows }: Position): number[] =>
    owners[cell].values.filter((each) => !knows(not(reaches(each, cell))));

  /** Those that might seem to reach the cell: the `barred` cannot have it or its image, and the `blocked` cannot get to it. */
  function rivalsOf(position: Position, left: readonly number[]): { barred: number[]; blocked: number[] } {
    const rivals = ownersAround(regions, position, cell).filter((each) => !left.includes(each));
    const isBarred = (each: number): boolean =>
      mirror ? imageBar(regions, position, each, cell) !== undefined : isRuledOut(regions, position, each, cell);
    return { barred: rivals.filter(isBarred), blocked: rivals.filter((each) => !isBarred(each)) };
  }

  /** `the mirror image of r1c1 about circle A (r1c2) is taken, and about circle B it is off the grid`. */
  function imagesBarred(view: View, barred: readonly number[], hasOthers: boolean): string {
    const barOf = (each: number): string | undefined => imageBar(regions, view, each, cell);
    const withImage = (each: number): string => {
      const image = mirror?.imageOf(each, cell);
      return image === undefined ? nameOf(each) : `${nameOf(each)} (${cellName(board, image)})`;
    };
    const kinds = [...new Set(barred.map(barOf))].sort().reverse();
    const parts = kinds.map((bar, place) => {
      const some = barred.filter((each) => barOf(each) === bar);
      const about =
        some.length > MOST_NAMED && place === kinds.length - 1
          ? `${place > 0 || hasOthers ? "any other" : "any"} ${noun} that is not walled off`
          : listed(some.map(withImage));
      return `about ${about} ${place > 0 ? "it " : ""}is ${bar}`;
    });
    return `the mirror image of ${name} ${parts.join(", and ")}`;
  }

  /** `the 1 left of row 2 keeps region A out`. */
  function keptOut(view: View, barred: readonly number[]): string[] {
    const isBorderTo = (next: Cell): boolean => view.knows(not(regions.joins[edgeBetween(board, cell, next)]));
    const clueOf = (each: number): string | undefined =>
      regions.territories[each].cells
        .filter((other) => view.knows(owners[other].is(each)))
        .map((other) => partingOf(regions, view, cell, other))
        .find(Boolean) ??
      (neighbours(board)[cell].some((next) => isBorderTo(next) && view.knows(owners[next].is(each)))
        ? "a border"
        : undefined);
    const clues = barred.map(clueOf);
    return [...new Set(clues)].map((clue) => {
      const some = barred.filter((_, place) => clues[place] === clue).map(nameOf);
      if (clue) return `${clue} keeps ${listed(some)} out`;
      return `${listed(some)} ${some.length > 1 ? "have" : "has"} been ruled out there`;
    });
  }

  function reasons(view: View, left: readonly number[]): string {
    const { barred, blocked } = rivalsOf(view, left);
    const clauses =
      blocked.length > MOST_NAMED
        ? [`${listed(blocked.map(nameOf))} have no way there${mirror ? " whose mirror image is free" : ""}`]
        : blocked.map((each) =>
            isRuledOut(regions, view, each, cell)
              ? `${nameOf(each)} is ruled out there`
              : `${nameOf(each)} cannot get there (${blockage(regions, view, each, [cell])})`,
          );
    if (barred.length > 0)
      clauses.push(
        mirror ? imagesBarred(view, barred, left.length + blocked.length > 0) : keptOut(view, barred).join(", and "),
      );
    return clauses.join("; ") || `every ${left.length > 0 ? "other " : ""}${noun} is walled off from it`;
  }

  return {
    name: `the owner of ${name}`,
    cells: [cell],
    propagatesFully: mirror !== undefined,
    technique(position) {
      const left = able(position);
      if ((mirror && left.length > 1) || ownerOf(regions, position, cell) !== undefined) return TECHNIQUES.oneRule;
      const { barred, blocked } = rivalsOf(position, left);
      // An image off the grid needs no second look.
      const looks = barred.filter((each) => !mirror || mirror.imageOf(each, cell) !== undefined).length;
      if (blocked.length === 0 && looks > MOST_NAMED)
        return looks > 2 * MOST_NAMED ? TECHNIQUES.manyCases : TECHNIQUES.cases;
      if (blocked.length === 0) return barred.length === 0 ? TECHNIQUES.glance : TECHNIQUES.oneRule;
      // Short of naming the owner, that one region cannot get far is a thought about that region.
      return blocked.length > MOST_BLOCKED_AT_A_GLANCE || left.length > 1 ? TECHNIQUES.manyCases : BLOCKED_WAY;
    },
    explain(view) {
      const left = able(view);
      const names = left.length > 2 * MOST_NAMED ? `${left.length} ${noun}s` : listed(left.map(nameOf), "or");
      const reached = `only ${names} can reach ${name}, as ${reasons(view, left)}`;
      const lost = owners[cell].values.filter((each) => view.concludes(not(owners[cell].is(each))));
      const isFew = lost.length > 0 && lost.length <= MOST_NAMED;
      // Where many could own it, the few that cannot are the news.
      if (isFew && left.length > 2 * MOST_NAMED && !mirror) {
        const stopped = lost.map(
          (each) => `${nameOf(each)} cannot get to ${name} (${blockage(regions, view, each, [cell])})`,
        );
        return stopped.join("; ");
      }
      if (left.length !== 1)
        return isFew ? `${reached}. So it cannot belong to ${listed(lost.map(nameOf), "or")}` : reached;
      const image = mirror?.imageOf(left[0], cell);
      if (image === undefined) return `${reached}. So ${name} belongs to ${names}`;
      return view.knows(owners[cell].is(left[0]))
        ? `${name} belongs to ${names}, so its mirror image ${cellName(board, image)} does too`
        : `${reached}. So ${name} and its mirror image ${cellName(board, image)} belong to ${names}`;
    },
    broken(view) {
      const left = able(view);
      const owner = ownerOf(regions, view, cell);
      if (owner !== undefined && !left.includes(owner)) return strandedFault(regions, view, owner, cell);
      if (left.length === 0) return `no ${noun} can reach ${name}, as ${reasons(view, left)}`;
      const fault = shutOutFault(regions, view, left[0], cell) ?? "taking it would cut that region in two";
      return `only ${listed(left.map(nameOf), "or")} can reach ${name}, and ${fault}`;
    },
  };
}
