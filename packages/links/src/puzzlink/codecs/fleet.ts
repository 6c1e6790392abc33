import {
  boundsOf,
  cellsWhere,
  orientations,
  type Polyomino,
  pointOf,
  polyomino,
  shapeFromText,
  shapeToText,
  times,
} from "@gp/grid";
import { type Body, cannotHold } from "../body.js";
import type { Part } from "../parts.js";
import { writeBits } from "../sequences.js";

/** The fleets that have a letter of their own. */
const PRESETS: Readonly<Record<string, string>> = {
  c: "3 2 2 1 1 1",
  d: "4 3 3 2 2 2 1 1 1 1",
  e: "5 4 4 3 3 3 2 2 2 2 1 1 1 1 1",
  t: "4 .#/.#/## ##/## .#/##/#. .#/##/.#",
  p: "..#/###/.#. 5 .#/.#/.#/## .#/.#/##/#. .#/##/## ..#/###/..# ##/.#/## ..#/..#/### ..#/.##/##. .#./###/.#. .#/.#/##/.# ..#/###/#..",
};
const USUAL_PRESET = "d";
/** A ship's width and height are one digit each, in base 36. */
const LONGEST_SIDE = 35;

const isBent = (word: string): boolean => word.includes("/");
const shapeOfWord = (word: string): Polyomino => shapeFromText(/^\d/.test(word) ? "#".repeat(Number(word)) : word);

function wordOfShape(shape: Polyomino): string {
  const drawing = shapeToText(shape);
  return /^(#+|#(\/#)+)$/.test(drawing) ? `${shape.length}` : drawing;
}

/** The width, the height, and a bit for each cell, without the zeros at the end. */
function readShip(body: Body): Polyomino {
  const text = body.expect(/\/[1-9a-z]{2}[\da-v]+/y, "a slash and a ship");
  const [columns, rows, ...digits] = [...text.slice(1)].map((sign) => Number.parseInt(sign, 36));
  const bits = digits.flatMap((digit) => [...digit.toString(2).padStart(5, "0")]);
  const filled = cellsWhere(bits, (bit) => bit === "1");
  if (filled.length === 0 || filled.some((cell) => cell >= rows * columns))
    throw body.refusal("the link has a ship that is empty, or larger than it says", text);
  return polyomino(filled.map((cell) => pointOf({ rows, columns }, cell)));
}

function writeShip(shape: Polyomino): string {
  const { rows, columns } = boundsOf(shape);
  if (Math.max(rows, columns) > LONGEST_SIDE) throw cannotHold(`a ship longer than ${LONGEST_SIDE}`);
  const bits = [...shapeToText(shape).replaceAll("/", "")].map((sign) => sign === "#");
  return `/${columns.toString(36)}${rows.toString(36)}${writeBits(bits).replace(/0+$/, "")}`;
}

function readShips(body: Body): string[] {
  const empty = body.accept(/\/(\/z|0)$/y);
  if (empty) throw body.refusal("the link's fleet is empty", empty);
  const preset = body.isBlank ? USUAL_PRESET : body.accept(/\/\/[cdetp]/y)?.at(-1);
  if (preset) return PRESETS[preset].split(" ");
  const count = Number(body.expect(/\/[1-9]\d{0,3}/y, "a slash and the fleet").slice(1));
  return times(count, () => readShip(body))
    .sort((one, other) => other.length - one.length)
    .map(wordOfShape);
}

/** puzz.link lets every ship be mirrored. */
export const fleet: Part = {
  read(body, { fields }) {
    fields.fleet = readShips(body);
    if (fields.fleet.some(isBent)) fields.mirror = ["yes"];
  },
  write({ fields: { fleet: words = [], mirror = [] } }) {
    if (words.length === 0) throw cannotHold("an empty fleet");
    const ships = words.map(shapeOfWord);
    const handed = ships.find((ship) => orientations(ship).length > orientations(ship, { mirror: false }).length);
    if (handed && !mirror.includes("yes"))
      throw cannotHold(`a ship that may not be mirrored ("${shapeToText(handed)}")`);
    const text = ships.map(wordOfShape).join(" ");
    const preset = Object.keys(PRESETS).find((letter) => PRESETS[letter] === text);
    return preset ? `//${preset}` : `/${ships.length}${ships.map(writeShip).join("")}`;
  },
};
