import type { Drawing } from "@gp/genre/rules";
import { lettered } from "./circles.js";
import type { SpiralGalaxies } from "./parse.js";

export const draw = ({ galaxies }: SpiralGalaxies): Drawing => ({
  gridLines: "dotted",
  items: lettered(galaxies).map(({ letter, ...at }) => ({ kind: "symbol", at, symbol: "centre", label: letter })),
});
