import type { Draft, DraftContext, Generator, Patch, Sketch } from "@gp/genre";
import { centreOf, type Regions, regionCells, SYMMETRIES } from "@gp/grid";
import { cellsUnder, lettered } from "./circles.js";
import type { SpiralGalaxies } from "./parse.js";
import type { SpiralGalaxiesVariables } from "./solve.js";

/** The circles that are stated, and one in the middle of each region that has none. */
function impliedBy(solution: Regions, sketch: Sketch<SpiralGalaxies, Regions>): Partial<SpiralGalaxies> {
  const stated = sketch.stated?.galaxies ?? [];
  const found = regionCells(solution)
    .filter((region) => !stated.some((circle) => region.includes(cellsUnder(sketch, circle)[0])))
    .map((region) => centreOf(sketch, region));
  return { galaxies: lettered([...stated, ...found]) };
}

function draft(
  { sketch, layouts, blank }: DraftContext<SpiralGalaxies, Regions, SpiralGalaxiesVariables>,
  patch?: Patch,
): Draft<SpiralGalaxies, Regions> | undefined {
  const solution = layouts.aboutCentres(sketch.stated?.galaxies ?? [], patch);
  return solution && { puzzle: blank(impliedBy(solution, sketch)), solution };
}

export const generator: Generator<SpiralGalaxies, Regions, SpiralGalaxiesVariables> = {
  size: { rows: 10, columns: 10 },
  hasSymmetricLayouts: true,
  hardSymmetries: ({ rows, columns }, aim) =>
    SYMMETRIES.filter(
      ({ name }) => name === "half turn" || (aim === "expert" && rows === columns && name.endsWith("transposition")),
    ),
  impliedBy,
  draft,
  mend: (made, rival, context) =>
    draft(context, { regions: made.solution, cell: context.layouts.doubtful(made, rival) }),
  ease: ({ solution }, cell, context) => draft(context, { regions: solution, cell }),
};
