import { plural, type Shaded, type Violation } from "@gp/genre/rules";
import { areCongruent, cellsWhere, type Size, shapeOf } from "@gp/grid";

export function* validate(size: Size, shaded: Shaded): Iterable<Violation> {
  const wall = cellsWhere(shaded, (isShaded) => isShaded);
  const rest = cellsWhere(shaded, (isShaded) => !isShaded);
  if (areCongruent(shapeOf(size, wall), shapeOf(size, rest))) return;
  const message =
    wall.length === rest.length
      ? "The shaded and the unshaded cells make different shapes."
      : `The shaded shape has ${plural(wall.length, "cell")}, but the unshaded one has ${rest.length}.`;
  yield { rule: "congruent", message, cells: wall.length > 0 ? wall : rest };
}
