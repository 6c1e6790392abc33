import { type Grid, linePlaces, type Size } from "@gp/grid";
import type { Model } from "../model.js";
import type { Choice } from "./choice.js";
import { refuseMisfit, requireEach } from "./each.js";

/** Each row and column has each of the `values` once. Where its cells can only be empty besides, those are counted. */
export function requireLatin<T>(model: Model, size: Size, contents: Grid<Choice<T | ".">>, values: readonly T[]): void {
  const mayBeEmpty = contents.every(
    (each) =>
      each.values.length === values.length + 1 && each.values.every((own) => own === "." || values.includes(own as T)),
  );
  for (const place of linePlaces(size)) {
    const line = place.cells.map((cell) => contents[cell]);
    const spare = line.length - values.length;
    if (spare < 0) refuseMisfit<T | ".">(model, line, values.length, place);
    requireEach<T | ".">(model, line, values, 1, place);
    if (mayBeEmpty && spare >= 0) requireEach<T | ".">(model, line, ["."], spare, place);
  }
}
