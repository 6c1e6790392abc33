import { numberItem } from "../numbers.js";
import { type Codec, grid, inOrder, readBorders, unsupported } from "../parts.js";
import { withGaps } from "../sequences.js";

export const fillomino: Codec = {
  genre: "fillomino",
  names: ["fillomino", "fillomino01"],
  variants: { t: "no polyomino is larger than 3" },
  body: inOrder(
    grid(withGaps(numberItem("dropped", { min: 1 }))),
    unsupported(
      "the link has given borders, which our Fillomino lacks",
      (body, size) => readBorders(body, size).length > 0,
    ),
  ),
};
