import { numberItem } from "../numbers.js";
import { type Codec, givenBorders, grid, inOrder } from "../parts.js";
import { withGaps } from "../sequences.js";

export const fillomino: Codec = {
  genre: "fillomino",
  names: ["fillomino", "fillomino01"],
  variants: { t: "no polyomino is larger than 3" },
  body: inOrder(grid(withGaps(numberItem("dropped", { min: 1 }))), givenBorders),
};
