import { checkOneSeed, type Violation } from "@gp/genre/rules";
import {
  type Cell,
  cellAt,
  cellName,
  type Point,
  pointOf,
  type Regions,
  regionCells,
  regionsFromLabels,
} from "@gp/grid";
import { placeName, type SpiralGalaxies } from "./parse.js";

/** The cells that a circle lies in, or on a side or corner of. */
function touchedBy(puzzle: SpiralGalaxies, { row, column }: Point): Cell[] {
  const touched: Cell[] = [];
  for (const each of besides(row)) for (const other of besides(column)) touched.push(each * puzzle.columns + other);
  return touched;
}

const besides = (place: number): number[] => (Number.isInteger(place) ? [place] : [place - 0.5, place + 0.5]);

export function* validate(puzzle: SpiralGalaxies, solution: Regions): Iterable<Violation> {
  const regions = regionsFromLabels(puzzle, solution);
  const groups = regionCells(regions);
  const touched = puzzle.galaxies.map((circle) => touchedBy(puzzle, circle));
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
        const { row, column } = pointOf(puzzle, cell);
        const image = cellAt(puzzle, 2 * circle.row - row, 2 * circle.column - column);
        return image === undefined || regions[image] !== region;
      });
      if (cells.length === 0) continue;
      const fault = `holds ${cellName(puzzle, cells[0])}, but no cell across from it`;
      yield { rule: "symmetric", message: `The region of the circle at ${placeName(circle)} ${fault}.`, cells };
    }
  }
}
