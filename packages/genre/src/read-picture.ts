import { edges, makeGrid, type Size } from "@gp/grid";
import { type Literal, not, type Picture } from "@gp/solver";
import { type Marks, noJoins } from "./solutions/kind.js";

/** The marks whose literals hold. Whatever `holds` leaves open is undecided. */
export function readPicture(size: Size, picture: Picture, holds: (literal: Literal) => boolean): Marks {
  const joins = noJoins(size);
  if (picture.joins) {
    for (const edge of edges(size)) {
      const literal = picture.joins[edge];
      joins[edge] = holds(literal) ? true : holds(not(literal)) ? false : null;
    }
  }
  const cells = makeGrid(size, (cell) => {
    if (!picture.cells) return null;
    const { values, literals } = picture.cells[cell];
    for (let index = 0; index < literals.length; index++) if (holds(literals[index])) return values[index];
    return null;
  });
  return { cells, joins };
}
