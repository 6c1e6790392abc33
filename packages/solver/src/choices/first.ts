import type { Place } from "../instance.js";
import type { Model } from "../model.js";
import type { Choice } from "./choice.js";

export interface FirstOptions {
  /** Its name is that of the clue: `the A above column 2`. */
  readonly place?: Place;
  /** The rule that puts every value but the empty cell in the line once, if there is one. Hints and the search lean on it. */
  readonly onceBy?: string;
}

type Line = readonly Choice<string | number>[];

/** The first thing that is seen along the line, past any empty cells, is `value`. */
export function requireFirst(model: Model, line: Line, value: string | number, options: FirstOptions = {}): void {
  const { place, onceBy } = options;
  const isHere = line.map((each) => each.is(value));
  const words = () => model.teaching.choices.firstWords(place, line, value);
  const others = (line[0]?.values.filter((each) => each !== ".").length ?? 0) - 1;
  const reach = Math.max(0, line.length - others);
  function inFront(depth: number): void {
    model.requireAny(isHere.slice(0, depth));
    for (let position = 0; position < depth; position++) {
      const earlier = isHere.slice(0, position);
      for (const other of line[position].values)
        if (other !== value && other !== ".") model.impliesAny(line[position].is(other), earlier);
    }
  }
  function withRoomBehind(): void {
    for (const literal of isHere.slice(reach)) model.forbid(literal);
  }
  function pastEmptyCells(): void {
    for (let position = 1; position < reach; position++)
      for (let before = 0; before < position; before++) model.implies(isHere[position], line[before].is("."));
  }
  model.instance(
    () => words().inFront,
    () => inFront(onceBy !== undefined && model.foldsClues ? reach : line.length),
  );
  if (onceBy === undefined) return;
  model.shortcut(() => {
    withRoomBehind();
    pastEmptyCells();
  });
  model.pattern(() =>
    model.rule(onceBy, () => {
      model.instance(() => words().withRoomBehind(others, reach), withRoomBehind);
      model.instance(() => words().pastEmptyCells, pastEmptyCells);
    }),
  );
}
