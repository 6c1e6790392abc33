import {
  cellsField,
  type Fault,
  type Fields,
  lineField,
  type Notation,
  type Puzzle,
  plural,
  regionsField,
  type Symbols,
  signs,
  wholeNumber,
} from "@gp/genre/rules";
import { cellName, type Grid, makeGrid, type Regions, regionCells } from "@gp/grid";

export type Pole = "+" | "-";

type Counts = readonly (number | null)[];

export interface Magnets extends Puzzle {
  readonly topPlus: Counts;
  readonly topMinus: Counts;
  readonly leftPlus: Counts;
  readonly leftMinus: Counts;
  /** The plates, of two cells each. */
  readonly regions: Regions;
  readonly grid: Grid<Pole | "x" | null>;
}

export type MagnetsSolution = Symbols<Pole>;

export const POLE_NAMES: Readonly<Record<Pole, string>> = { "+": "+", "-": "−" };

const countOf = (pole: Pole): Notation<number> => ({
  ...wholeNumber(),
  name: (count) => `${count} for ${POLE_NAMES[pole]}`,
});

export const fields: Fields<Magnets> = {
  topPlus: lineField("top", countOf("+")),
  topMinus: lineField("top", countOf("-")),
  leftPlus: lineField("left", countOf("+")),
  leftMinus: lineField("left", countOf("-")),
  regions: { ...regionsField({ allowsHoles: true }), blank: (size) => makeGrid(size, () => null) },
  grid: cellsField({
    ...signs({ "+": [], "-": [], x: ["×"] }),
    name: (sign) => (sign === "x" ? "cross" : POLE_NAMES[sign]),
  }),
};

export function faultOf(puzzle: Magnets): Fault | undefined {
  const plate = regionCells(puzzle.regions).find(({ length }) => length !== 2);
  return (
    plate && {
      field: "regions",
      index: plate[0],
      message: `the plate at ${cellName(puzzle, plate[0])} has ${plural(plate.length, "cell")}, expected a domino of 2`,
    }
  );
}
