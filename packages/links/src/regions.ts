import { bordersField } from "@gp/genre/rules";
import {
  type Cell,
  connectedGroups,
  type Edge,
  edgeBetween,
  edgeEnd,
  edgeStart,
  regionsFromGroups,
  type Size,
} from "@gp/grid";
import { EMPTY } from "./transcript.js";

/** The words of a `regions` field for the regions that some borders enclose, and the borders that part nothing. */
export function regionWords(
  size: Size,
  borders: ReadonlySet<Edge>,
  isHole: (cell: Cell) => boolean = () => false,
): { words: string[]; strayBorders: Edge[] } {
  const isOpen = (one: Cell, other: Cell): boolean => !borders.has(edgeBetween(size, one, other));
  const regions = regionsFromGroups(
    size,
    connectedGroups(size, (cell) => !isHole(cell), isOpen),
  );
  return {
    words: regions.map((region) => `${region ?? EMPTY}`),
    strayBorders: [...borders].filter(
      (edge) => !isHole(edgeStart(edge)) && regions[edgeStart(edge)] === regions[edgeEnd(size, edge)],
    ),
  };
}

/** The words of a `borders` field. */
export const borderWords = (size: Size, borders: readonly Edge[]): string[] | undefined =>
  bordersField().write(borders, size)?.split(" ");
