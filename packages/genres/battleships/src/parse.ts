import {
  cellsField,
  type Fields,
  lineField,
  listField,
  type Notation,
  type Puzzle,
  SHADED_SPELLINGS,
  signs,
  valueField,
  wholeNumber,
} from "@gp/genre/rules";
import type { Grid } from "@gp/grid";
import { type Ship, ship } from "./ships.js";

/** Sea, a one-cell ship, the left, right, top and bottom end, a middle piece, and any piece. */
export type Given = "~" | "O" | "<" | ">" | "^" | "v" | "+" | "#";

export const GIVEN_NAMES: Readonly<Record<Given, string>> = {
  "~": "sea",
  O: "one-cell ship",
  "<": "left end",
  ">": "right end",
  "^": "top end",
  v: "bottom end",
  "+": "middle piece",
  "#": "ship piece",
};

export interface Battleships extends Puzzle {
  readonly fleet: readonly Ship[];
  /** Ships may be mirrored as well as turned. */
  readonly mirror: boolean;
  readonly top: readonly (number | null)[];
  readonly left: readonly (number | null)[];
  readonly grid: Grid<Given | null>;
}

const answers = signs({ yes: ["true"], no: ["false"] });

const yesOrNo: Notation<boolean> = {
  expected: answers.expected,
  options: [false, true],
  read(text) {
    const answer = answers.read(text);
    return answer && answer === "yes";
  },
  write: (isYes) => (isYes ? "yes" : "no"),
};

export const fields: Fields<Battleships> = {
  fleet: listField(ship),
  mirror: valueField(yesOrNo, false),
  top: lineField("top", wholeNumber()),
  left: lineField("left", wholeNumber()),
  grid: cellsField({
    ...signs<Given>({ "~": ["≈"], O: ["○", "●"], "<": [], ">": [], "^": [], v: [], "+": [], "#": SHADED_SPELLINGS }),
    name: (given) => GIVEN_NAMES[given],
  }),
};
