import { type Areas, areaSolution, defineRules, type GenreRules } from "@gp/genre/rules";
import { key } from "./answer.js";
import { draw } from "./draw.js";
import { example } from "./example.js";
import { type Fillomino, fields } from "./parse.js";
import { cluesOf, validate } from "./validate.js";

export type { Fillomino };

export const fillomino: GenreRules<Fillomino, Areas> = defineRules<Fillomino, Areas>({
  id: "fillomino",
  name: "Fillomino",
  aliases: ["polyominous", "allied occupation"],
  rules: {
    area: "Cut the grid into regions, and number every cell with the area of its region.",
    "equal-areas": "Two regions with the same area never share an edge.",
    given:
      "A given number is the area of its region. A region may hold several givens, or none: then it may have any area.",
  },
  example,
  fields,
  solution: areaSolution((puzzle) => puzzle.grid),
  key,
  validate,
  draw,
  givens: ({ grid }) => grid,
  cluesOf,
});
