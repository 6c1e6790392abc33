import { type Cell, cellName, DIRECTIONS, type Direction, isVertical, opposite, step } from "@gp/grid";
import { FALSE, type Instance, type LoopVariables, not, TECHNIQUES, type View } from "@gp/solver";

export const onLoopWords = (): Instance => ({
  name: "the rule that circles are on the loop",
  technique: TECHNIQUES.evident,
});

export const alongAxis = (direction: Direction): string => (isVertical(direction) ? "vertically" : "horizontally");

export function blackWords(loop: LoopVariables, cell: Cell): Instance {
  const name = `the black circle at ${cellName(loop.size, cell)}`;
  /** Why the loop cannot leave the circle in a direction. */
  function obstacle({ knows, name: nameOf }: View, direction: Direction): string {
    if (loop.exits(cell, direction, 1) === FALSE) return `is too near the edge to go ${direction}`;
    if (knows(loop.exits(cell, opposite(direction)))) return `already goes ${opposite(direction)}`;
    if (knows(not(loop.exits(cell, direction)))) return `cannot go ${direction}`;
    return `cannot go ${direction} (the loop could not run straight through ${nameOf([step(loop.size, cell, direction) ?? cell])})`;
  }
  /** The arm is crossed out, or a line comes from the side to the cell that it would run straight through. */
  function isBarred({ uses }: View, direction: Direction): boolean {
    const next = step(loop.size, cell, direction);
    if (next === undefined || uses(not(loop.exits(cell, direction))) || uses(not(loop.exits(next, direction))))
      return true;
    return DIRECTIONS.some((side) => isVertical(side) !== isVertical(direction) && uses(loop.exits(next, side)));
  }
  return {
    name,
    cells: [cell],
    listsCases: true,
    explain(view) {
      const { knows, concludes, claim } = view;
      const chosen = DIRECTIONS.filter(
        (direction) =>
          !knows(loop.exits(cell, direction)) &&
          [0, 1].some((beyond) => concludes(loop.exits(cell, direction, beyond))),
      );
      const barred = DIRECTIONS.filter((direction) => concludes(not(loop.exits(cell, direction))));
      const isExtended = DIRECTIONS.some(
        (direction) => knows(loop.exits(cell, direction)) && concludes(loop.exits(cell, direction, 1)),
      );
      const reasons = chosen.map((direction) => obstacle(view, opposite(direction)));
      if (isExtended) reasons.unshift("needs a straight cell next to it on each arm");
      if (reasons.length > 0)
        return `${name} ${reasons.join(" and ").replace(" and is too near the edge to go ", " or ")}, so ${claim}`;
      if (barred.length === 0) return undefined;
      const isTurned = barred.every((direction) => knows(loop.exits(cell, opposite(direction))));
      return `${isTurned ? `the loop turns in ${name}` : `${name} ${obstacle(view, barred[0])}`}, so ${claim}`;
    },
    broken(view) {
      const { uses } = view;
      const through = DIRECTIONS.find((each) => uses(loop.exits(cell, each)) && uses(loop.exits(cell, opposite(each))));
      if (through) return `the loop runs straight through ${name}`;
      const short = DIRECTIONS.filter((each) => uses(loop.exits(cell, each)));
      if (short.length === 1) return `the arm going ${short[0]} from ${name} cannot run straight for two cells`;
      const stuck = DIRECTIONS.find((each) => isBarred(view, each) && isBarred(view, opposite(each)));
      return `${name} has no room for ${stuck ? `a straight arm ${stuck} or ${opposite(stuck)}` : "two straight arms"}`;
    },
  };
}

export function whiteWords(loop: LoopVariables, cell: Cell): Instance {
  const name = `the white circle at ${cellName(loop.size, cell)}`;
  const goesOn = ({ knows }: View, direction: Direction): boolean => knows(loop.exits(cell, direction, 1));

  /** Why the loop takes the axis of a direction. */
  function axisReason(view: View, direction: Direction): string {
    const { knows } = view;
    const across = DIRECTIONS.filter((each) => isVertical(each) !== isVertical(direction));
    if (DIRECTIONS.some((each) => knows(loop.exits(cell, each)))) return `the loop goes straight through ${name}`;
    if (across.some((each) => loop.exits(cell, each) === FALSE))
      return `${name} is on the edge and must be passed along it`;
    const start = `the loop cannot pass ${name} ${alongAxis(across[0])}`;
    const blocked = across.find((each) => knows(not(loop.exits(cell, each))));
    if (blocked) return `${start}, as it cannot go ${blocked} from there`;
    return across.every((each) => goesOn(view, each)) ? `${start}, as it would turn on neither side` : start;
  }
  return {
    name,
    cells: [cell],
    listsCases: true,
    explain(view) {
      const { concludes, claim, name: nameOf } = view;
      const chosen = DIRECTIONS.find((direction) => concludes(loop.exits(cell, direction)));
      const turning = DIRECTIONS.find(
        (each) => goesOn(view, opposite(each)) && concludes(not(loop.exits(cell, each, 1))),
      );
      const beside = (direction: Direction): string => nameOf([step(loop.size, cell, direction) ?? cell]);
      const turn =
        turning && `runs straight on through ${beside(opposite(turning))} and must turn in ${beside(turning)}`;
      if (chosen) return `${axisReason(view, chosen)}${turn ? `. It then ${turn}` : ""}, so ${claim}`;
      return turn
        ? `the loop through ${name} ${turn}, so ${claim}`
        : `the loop goes straight through ${name}, so ${claim}`;
    },
    broken({ uses }) {
      const taken = DIRECTIONS.filter((each) => uses(loop.exits(cell, each)));
      if (DIRECTIONS.some((each) => uses(loop.exits(cell, each, 1)) && uses(loop.exits(cell, opposite(each), 1))))
        return `the loop turns on neither side of ${name}`;
      return taken.length > 0 ? `the loop cannot go straight through ${name}` : `the loop can pass ${name} neither way`;
    },
  };
}
