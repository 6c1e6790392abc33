import {
  cellCount,
  columnOf,
  connectedGroups,
  edgeBetween,
  edges,
  exitsOf,
  LOOP_PIECES,
  type Loop,
  type Regions,
  regionsFromGroups,
  rowOf,
  type Size,
} from "@gp/grid";

/** Every grid whose cells hold one of the values, with `fits` to cut short those that start wrong. */
export function* allGrids<T>(
  size: Size,
  values: readonly T[],
  fits: (start: readonly T[]) => boolean = () => true,
  start: T[] = [],
): Iterable<T[]> {
  if (start.length === cellCount(size)) {
    yield [...start];
    return;
  }
  for (const value of values) {
    start.push(value);
    if (fits(start)) yield* allGrids(size, values, fits, start);
    start.pop();
  }
}

/** Every set of closed loops, from none to many, with one of `otherSigns` in each other cell. */
export function allLoops(size: Size, otherSigns: readonly string[] = ["."]): Iterable<Loop> {
  return allGrids(size, [...LOOP_PIECES, ...otherSigns], (start) => {
    const cell = start.length - 1;
    const exits = exitsOf(start[cell]);
    const fromLeft = columnOf(size, cell) > 0 && exitsOf(start[cell - 1]).includes("right");
    const fromAbove = rowOf(size, cell) > 0 && exitsOf(start[cell - size.columns]).includes("down");
    const leavesGrid =
      (exits.includes("right") && columnOf(size, cell) === size.columns - 1) ||
      (exits.includes("down") && rowOf(size, cell) === size.rows - 1);
    return exits.includes("left") === fromLeft && exits.includes("up") === fromAbove && !leavesGrid;
  });
}

/** Every way to cut the grid into connected regions, once each. */
export function allPartitions(size: Size): Iterable<Regions> {
  const found = new Map<string, Regions>();
  const all = edges(size);
  for (let joined = 0; joined < 2 ** all.length; joined++) {
    const groups = connectedGroups(
      size,
      () => true,
      (one, other) => Boolean((joined >> all.indexOf(edgeBetween(size, one, other))) & 1),
    );
    const regions = regionsFromGroups(size, groups);
    found.set(regions.join(), regions);
  }
  return found.values();
}
