import { checkOneSeed, type Violation } from "@gp/genre/rules";
import { cellName, type Regions, regionCells, regionsFromLabels } from "@gp/grid";
import { across, cellsUnder } from "./circles.js";
import { placeName, type SpiralGalaxies } from "./parse.js";

export function* validate(puzzle: SpiralGalaxies, solution: Regions): Iterable<Violation> {
  const regions = regionsFromLabels(puzzle, solution);
  const groups = regionCells(regions);
  const touched = puzzle.galaxies.map((circle) => cellsUnder(puzzle, circle));
  yield* checkOneSeed(puzzle, regions, { rule: "one-circle", noun: "circle", seeds: touched.map((cells) => cells[0]) });
  const judged = new Set<number>();
  for (let index = 0; index < touched.length; index++) {
    const circle = puzzle.galaxies[index];
    const region = regions[touched[index][0]];
    if (touched[index].some((cell) => regions[cell] !== region)) {
      const message = `A border runs through the circle at ${placeName(circle)}.`;
      yield { rule: "one-circle", message, cells: touched[index] };
    } else if (region !== null && !judged.has(region)) {
      judged.add(region);
      const cells = groups[region].filter((cell) => {
        const image = across(puzzle, circle, cell);
        return image === undefined || regions[image] !== region;
      });
      if (cells.length === 0) continue;
      const fault = `holds ${cellName(puzzle, cells[0])}, but no cell across from it`;
      yield { rule: "symmetric", message: `The region of the circle at ${placeName(circle)} ${fault}.`, cells };
    }
  }
}
