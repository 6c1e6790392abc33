import { MAX_SIDE, type Notation, wholeNumber } from "@gp/genre/rules";
import { boundsOf, connectedGroups, type Polyomino, shapeFromText, shapeToText, times } from "@gp/grid";

/** The length of a straight ship, or any other drawn by rows: `##/#.`. */
export type Ship = number | string;

export const shapeOfShip = (ship: Ship): Polyomino =>
  typeof ship === "number" ? times(ship, (column) => ({ row: 0, column })) : shapeFromText(ship);

export function shipOfShape(shape: Polyomino): Ship {
  const { rows, columns } = boundsOf(shape);
  return rows === 1 || columns === 1 ? shape.length : shapeToText(shape);
}

function readDrawing(text: string): Ship | undefined {
  if (!/^[#./]+$/.test(text)) return undefined;
  const lines = text.split("/");
  const size = { rows: lines.length, columns: lines[0].length };
  if (Math.max(size.rows, size.columns) > MAX_SIDE || lines.some((line) => line.length !== size.columns))
    return undefined;
  const signs = lines.join("");
  const isOnePiece = connectedGroups(size, (cell) => signs[cell] === "#").length === 1;
  return isOnePiece ? shipOfShape(shapeFromText(text)) : undefined;
}

const length = wholeNumber({ min: 1 });

export const ship: Notation<Ship> = {
  expected: "a ship's length, or one connected ship drawn in rows of equal length, such as ##/#.",
  allowsRanges: true,
  read: (text) => length.read(text) ?? readDrawing(text),
  write: String,
};
