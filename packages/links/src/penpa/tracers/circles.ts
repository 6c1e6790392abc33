import { letter, quote } from "@gp/genre/rules";
import { type Circle, galaxyWords } from "../../galaxies.js";
import { DARK_CELL } from "../marks.js";
import { cleanWord, type Step } from "./tracer.js";

/** The `galaxies`: circles of any tone, in cells or on grid lines, with or without letters. */
export const galaxies: Step = (sketch) => {
  const hole = sketch.leftOver.find(
    ({ kind, at, value }) => kind === "hole" || (value === DARK_CELL && sketch.holds(at)),
  );
  if (hole) throw sketch.refusal(hole.at, "a hole in its grid", "which our Spiral Galaxies lacks");
  const circles = new Map<string, Circle>();
  for (const { kind, at, value } of sketch.leftOver) {
    if (kind !== "symbol" || !value.endsWith("circle") || !sketch.holds(at)) continue;
    const label = sketch.textAt(at);
    const word = cleanWord(letter, label);
    if (label !== "" && word === undefined)
      throw sketch.refusal(at, `${quote(label)} in a circle`, `expected ${letter.expected}`);
    sketch.use("symbol", at);
    sketch.use("text", at);
    circles.set(sketch.place(at), { at, letter: word });
  }
  return { galaxies: galaxyWords([...circles.values()]) };
};
