import { type Cell, cellName, type Grid, type Size } from "@gp/grid";
import { type Choice, type Instance, not, TECHNIQUES, type View } from "@gp/solver";
import { SHAPE_NAMES, SHAPES, type Shape } from "./parse.js";
import type { Triple } from "./triples.js";

type Shapes = Grid<Choice<Shape>>;

/** Two of the three cells are marked, and one shape in the third would complete a set. `setOf` says what set. */
function setWords(size: Size, shapes: Shapes, triple: Triple, setOf: (shape: Shape) => string): Instance {
  const held = ({ uses }: View, cell: Cell): Shape | undefined => SHAPES.find((shape) => uses(shapes[cell].is(shape)));
  const span = `${cellName(size, triple[0])} to ${cellName(size, triple[2])}`;
  return {
    name: `the cells from ${span}`,
    cells: triple,
    technique: TECHNIQUES.glance,
    explain(view) {
      const { concludes, uses, claim, name } = view;
      const cell = triple.find((each) => !held(view, each)) ?? triple[0];
      const barred = SHAPES.find((shape) => concludes(not(shapes[cell].is(shape)))) ?? SHAPES[0];
      const others = name(triple.filter((each) => each !== cell));
      const reason = `a ${SHAPE_NAMES[barred]} at ${name([cell])} would make ${setOf(barred)} with ${others}`;
      const earlier = SHAPES.find((shape) => uses(not(shapes[cell].is(shape))));
      const isDecided = shapes[cell].literals.some(concludes);
      if (isDecided && earlier) return `${reason}. With the ${SHAPE_NAMES[earlier]} out too, ${claim}`;
      return isDecided ? `${reason}, so ${claim}` : reason;
    },
    broken: (view) => `the cells from ${span} hold ${setOf(held(view, triple[0]) ?? SHAPES[0])}`,
  };
}

export const allSameWords = (size: Size, shapes: Shapes, triple: Triple): Instance =>
  setWords(size, shapes, triple, (shape) => `three ${SHAPE_NAMES[shape]}s in a row`);

export const allDifferentWords = (size: Size, shapes: Shapes, triple: Triple): Instance =>
  setWords(size, shapes, triple, () => "three different shapes in a row");
