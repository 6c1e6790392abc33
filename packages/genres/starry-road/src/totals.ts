import type { Size } from "@gp/grid";
import { counted, FALSE, type Model } from "@gp/solver";
import type { StarryRoad } from "./parse.js";

/**
 * A loop takes both colours of a chessboard equally, which leaves half the stars, rounded down, on the colour that the
 * top left lacks. But their rows and columns add up to an even number, so an even number of them lie on that colour.
 */
export const coloursCanBalance = ({ rows }: Size): boolean => rows % 4 < 2;

/** Refuses a board on which a count shows at once what a search would take for ever over. */
export function checkTotals(model: Model, puzzle: StarryRoad): void {
  const { rows, columns, regions } = puzzle;
  const refuse = (rule: string, fault: string): void =>
    model.rule("line-star", () =>
      model.rule(rule, () =>
        model.instance(
          () => ({ name: "the number of stars", cells: [], broken: () => fault }),
          () => model.require(FALSE),
        ),
      ),
    );
  const byRows = `the rows hold ${counted(rows, "star")}`;
  const regionCount = new Set(regions).size;
  if (rows !== columns) refuse("line-star", `${byRows}, but the columns hold ${columns}`);
  else if (regionCount !== rows && !regions.includes(null))
    refuse("region-star", `${byRows}, but the regions hold ${regionCount}`);
  else if (!coloursCanBalance(puzzle)) {
    const dark = `the loop takes both colours of a chessboard equally, which leaves ${counted(rows >> 1, "star")} on dark cells`;
    refuse("unbroken", `with r1c1 light, ${dark}; but one star in each row and column puts an even number there`);
  }
}
