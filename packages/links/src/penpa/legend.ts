import { graphemes, type Legend, type LegendEntry, plainEntry, shapeOfSymbol } from "@gp/genre/rules";
import { boundsOf, cellCount, type Point, type Size } from "@gp/grid";
import { tooLong } from "./envelope.js";
import { shifted } from "./lattice.js";
import { box, type Stroke, symbol, text } from "./strokes.js";
import { TEXT_FORM } from "./styles.js";

/** Something drawn beside the grid, with the cells that it takes up. */
interface Figure extends Size {
  draw(at: Point): Stroke[];
}

/** Under a narrow grid the legend may be this wide all the same. */
const LEAST_WIDTH = 8;
/** More would not fit in a link, and would take long to find that out. */
const MOST_CELLS = 200_000;

/** A letter is about a third of a cell wide, and one of an East Asian script half a cell. */
function caption(words: string): Figure {
  const width = graphemes(words).reduce((sum, letter) => sum + (letter < "\u1100" ? 0.36 : 0.52), 0);
  return { rows: 1, columns: Math.ceil(width + 0.2), draw: (at) => [text(at, words, TEXT_FORM.long)] };
}

function figureOf(given: LegendEntry): Figure {
  const entry = plainEntry(given);
  if (entry.kind === "text") return caption(entry.text);
  if (entry.kind === "symbol")
    return { rows: 1, columns: 1, draw: (at) => symbol(at, shapeOfSymbol(entry), entry.label) };
  if (entry.kind === "figure") {
    const { rows, columns } = boundsOf(entry.parts.map(({ at }) => at));
    return {
      rows: rows > 1 ? rows + 1 : rows,
      columns: columns + 1,
      draw: (corner) => entry.parts.flatMap(({ at, shape }) => symbol(shifted(corner, at.row, at.column), shape)),
    };
  }
  const { length, label } = entry;
  return {
    rows: 1,
    columns: length + 1,
    draw: (at) => [
      ...box(at, { rows: 1, columns: length }),
      text(shifted(at, 0, length >> 1), label, TEXT_FORM.medium),
    ],
  };
}

/** Lays a legend out in lines from the row `top` down. `right` is the last column that it reaches. */
export function drawLegend(
  { title, entries }: Legend,
  top: number,
  width: number,
): { strokes: Stroke[]; right: number } {
  const figures = entries.map(figureOf);
  if (figures.reduce((sum, figure) => sum + cellCount(figure), 0) > MOST_CELLS) throw tooLong();
  const heading = caption(title);
  const drawn = [heading.draw({ row: top, column: 0 })];
  let [row, column, nextRow, right] = [top + 1, 0, top + 1, heading.columns - 1];
  for (const figure of figures) {
    if (column > 0 && column + figure.columns > Math.max(width, LEAST_WIDTH)) [row, column] = [nextRow, 0];
    drawn.push(figure.draw({ row, column }));
    column += figure.columns;
    nextRow = Math.max(nextRow, row + figure.rows);
    right = Math.max(right, column - 1);
  }
  return { strokes: drawn.flat(), right };
}
