import { blocks } from "@gp/grid";
import { test } from "vitest";
import { forbidChequers, shading } from "../src/index.js";
import { agreesWithBruteForce } from "./brute-force.js";

test("no block is shaded like a chessboard", () => {
  const size = { rows: 3, columns: 3 };
  const spell = (block, values) => block.map((cell) => Number(values[cell])).join("");
  agreesWithBruteForce(10, (model) => {
    const literals = shading(model, size);
    return {
      literals,
      constrain: () => forbidChequers(model, size, literals, "cross"),
      accepts: (values, inForce) => !inForce || !blocks(size).some((block) => /1001|0110/.test(spell(block, values))),
    };
  });
});
