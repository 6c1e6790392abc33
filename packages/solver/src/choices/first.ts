import { type Literal, not } from "@gp/engine";
import { counted, type Instance, type Place, TECHNIQUES, type View } from "../instance.js";
import type { Model } from "../model.js";
import type { Choice } from "./choice.js";
import { placeOf } from "./site.js";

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
  const words = () =>
    firstWords(place ?? { ...placeOf(line), name: `the ${value} of ${placeOf(line).name}` }, line, value);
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

function firstWords({ name, cells }: Place, line: Line, value: string | number) {
  const common = { name, ...(cells.length > 0 && { cells }), propagatesFully: true, technique: TECHNIQUES.glance };
  const named = (view: View, some: Line): string => view.name(some.flatMap(({ site }) => site?.cell ?? [])) || "a cell";
  const where = (test: (literal: Literal) => boolean): Line => line.filter((each) => test(each.is(value)));
  /** The first cell that is cited as not empty, and what it holds if that is cited too. */
  function obstacle(view: View): string | undefined {
    const cell = line.find((each) => view.uses(not(each.is("."))) && !view.uses(each.is(value)));
    const held = cell?.values.find((each) => view.uses(cell.is(each)));
    return cell && (held ? `the ${held} at ${named(view, [cell])}` : `${named(view, [cell])}, which is not empty`);
  }
  const inFront: Instance = {
    ...common,
    explain(view) {
      const [found] = where(view.concludes);
      const passed = where((literal) => view.uses(not(literal))).filter(
        (each) => !view.uses(each.is(".")) && each.literals.every((literal) => !view.uses(literal)),
      );
      const limit = found && obstacle(view)?.replace(/^(?!the)/, "or at ");
      const but = passed.length > 0 ? `, and is not at ${named(view, passed).replace(" and ", " or ")}` : "";
      return `${name} must ${limit ? `come before ${limit}` : "be seen first"}${but}, so ${view.claim}`;
    },
    broken(view) {
      const limit = obstacle(view);
      return limit ? `${name} cannot come before ${limit}` : `${name} has no place left`;
    },
  };
  const pastEmptyCells: Instance = {
    ...common,
    explain(view) {
      const [found] = where(view.uses);
      const limit = obstacle(view);
      return found
        ? `${name} is at ${named(view, [found])}, and nothing may hide it, so ${view.claim}`
        : `${name} cannot lie behind ${limit}, so ${view.claim}`;
    },
    broken: (view) => `${name} is hidden by ${obstacle(view) ?? "what comes before it"}`,
  };
  function withRoomBehind(others: number, reach: number): Instance {
    const first = reach === 1 ? "first cell" : `first ${counted(reach, "cell")}`;
    const rule = `${name} needs room for ${counted(others, "other")} behind it, and so lies in the ${first}`;
    return {
      ...common,
      technique: { name: "room behind", cost: TECHNIQUES.oneRule.cost },
      explain: ({ claim }) => `${rule}. So ${claim}`,
      broken: (view) => `${rule}, not at ${named(view, where(view.uses))}`,
    };
  }
  return { inFront, pastEmptyCells, withRoomBehind };
}
