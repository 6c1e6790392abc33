import { type Literal, not } from "@gp/engine";
import { counted, type Instance, type Place, TECHNIQUES, type View } from "../instance.js";
import type { Choice } from "./choice.js";
import { cluePlace } from "./site.js";

type Line = readonly Choice<string | number>[];

/** The words for each of the things that follow from the first value of a line. */
export function firstWords(place: Place | undefined, line: Line, value: string | number) {
  const { name, cells } = place ?? cluePlace(line, value);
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
