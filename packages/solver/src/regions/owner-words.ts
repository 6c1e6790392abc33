import { not } from "@gp/engine";
import { type Cell, cellName, edgeBetween, neighbours } from "@gp/grid";
import { type Instance, type Position, TECHNIQUES, type View } from "../instance.js";
import { blockage, imageBar, isRuledOut, ownerOf, type Reaching, strandedFault } from "./obstacles.js";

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

  /** `its mirror image would be taken for circle A (r1c2), and off the grid for circle B`. */
  function imagesBarred(view: View, barred: readonly number[]): string {
    const bars = barred.map((each) => imageBar(regions, view, each, cell));
    const withImage = (each: number): string => {
      const image = mirror?.imageOf(each, cell);
      return image === undefined ? nameOf(each) : `${nameOf(each)} (${cellName(board, image)})`;
    };
    const kinds = [...new Set(bars)].sort();
    if (barred.length > MOST_NAMED)
      return `for every other ${noun} that is not walled off, its mirror image would be ${kinds.join(" or ")}`;
    const parts = kinds.map(
      (bar) => `${bar} for ${listed(barred.filter((_, place) => bars[place] === bar).map(withImage))}`,
    );
    return `its mirror image would be ${parts.join(", and ")}`;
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
    if (barred.length > MOST_NAMED && !mirror) clauses.push(`every other ${noun} is ruled out there or walled off`);
    else if (barred.length > 0 && mirror) clauses.push(imagesBarred(view, barred));
    else if (barred.length > 0)
      clauses.push(`${listed(barred.map(nameOf))} ${barred.length > 1 ? "are" : "is"} ruled out there`);
    const text = clauses.join("; ") || `every other ${noun} is walled off from it`;
    return left.length + blocked.length > 0 ? text : text.replace("every other", "every");
  }

  return {
    name: `the owner of ${name}`,
    cells: [cell],
    propagatesFully: mirror !== undefined,
    technique(position) {
      const left = able(position);
      if ((mirror && left.length > 1) || ownerOf(regions, position, cell) !== undefined) return TECHNIQUES.oneRule;
      const { barred, blocked } = rivalsOf(position, left);
      if (blocked.length === 0) return barred.length > 0 ? TECHNIQUES.oneRule : TECHNIQUES.glance;
      // Short of naming the owner, that one region cannot get far is a thought about that region.
      return blocked.length > MOST_BLOCKED_AT_A_GLANCE || left.length > 1 ? TECHNIQUES.manyCases : TECHNIQUES.cases;
    },
    explain(view) {
      const left = able(view);
      const names = left.length > 2 * MOST_NAMED ? `${left.length} ${noun}s` : listed(left.map(nameOf), "or");
      const reached = `only ${names} can reach ${name}, as ${reasons(view, left)}`;
      if (left.length !== 1) return reached;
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
      return `only ${listed(left.map(nameOf), "or")} can reach ${name}, and it cannot take that cell and stay connected within its borders`;
    },
  };
}
