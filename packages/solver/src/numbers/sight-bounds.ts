import { type Literal, not, type Propagator, type Search } from "@gp/engine";

/** For each direction, the literals that say that its cells are clear, nearest first. No cell is in two. */
type Rays = readonly (readonly Literal[])[];

/** At least `least` cells are seen along the rays: each must see what the others have no room for. */
export function seeingAtLeast(search: Search, guard: Literal, rays: Rays, least: number): Propagator {
  const rooms = rays.map(() => 0);
  for (const ray of rays) for (const literal of ray) search.watch(not(literal));
  const walls = (except?: number): Literal[] => {
    const causes = [guard];
    for (let side = 0; side < rays.length; side++)
      if (side !== except && rooms[side] < rays[side].length) causes.push(not(rays[side][rooms[side]]));
    return causes;
  };
  return {
    propagate() {
      if (!search.isTrue(guard)) return;
      let spare = -least;
      for (let side = 0; side < rays.length; side++) {
        let room = 0;
        while (room < rays[side].length && !search.isFalse(rays[side][room])) room++;
        rooms[side] = room;
        spare += room;
      }
      if (spare < 0) search.fail(walls());
      for (let side = 0; side < rays.length && !search.failed; side++) {
        for (let index = 0; index < rooms[side] - spare; index++)
          if (!search.isTrue(rays[side][index])) search.imply(rays[side][index], walls(side));
      }
    },
  };
}

/** At most `most` cells are seen along the rays: a cell is a wall if it would open up too many. */
export function seeingAtMost(search: Search, guard: Literal, rays: Rays, most: number): Propagator {
  const lengths = rays.map(() => 0);
  for (const ray of rays) for (const literal of ray) search.watch(literal);
  const clearUpTo = (ray: readonly Literal[], from: number): number => {
    let end = from;
    while (end < ray.length && search.isTrue(ray[end])) end++;
    return end;
  };
  const seen = (): Literal[] => {
    const causes = [guard];
    for (let side = 0; side < rays.length; side++)
      for (let index = 0; index < lengths[side]; index++) causes.push(rays[side][index]);
    return causes;
  };
  return {
    propagate() {
      if (!search.isTrue(guard)) return;
      let spare = most;
      for (let side = 0; side < rays.length; side++) {
        lengths[side] = clearUpTo(rays[side], 0);
        spare -= lengths[side];
      }
      if (spare < 0) search.fail(seen());
      for (let side = 0; side < rays.length && !search.failed; side++) {
        const ray = rays[side];
        const next = lengths[side];
        if (next < ray.length && !search.isFalse(ray[next]) && clearUpTo(ray, next + 1) > next + spare)
          search.imply(not(ray[next]), seen().concat(ray.slice(next + 1, next + spare + 1)));
      }
    },
  };
}
