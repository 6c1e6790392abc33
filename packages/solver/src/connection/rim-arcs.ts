import { type Literal, not } from "@gp/engine";
import { type Cell, columnsOf, rowsOf, type Size } from "@gp/grid";
import type { Instance, View } from "../instance.js";
import type { Model } from "../model.js";
import type { Shading } from "../shading/shading.js";

const AROUND_THE_RIM = { name: "around the rim", cost: 4 };
const RULE = "each half meets the rim in one stretch, as both are connected";

/** Going round the rim, the shading changes only twice. The grid has two rows and two columns at least. */
export function requireTwoArcs(model: Model, size: Size, shaded: Shading): void {
  const [rows, columns] = [rowsOf(size), columnsOf(size)];
  const sides = [rows[0], columns[size.columns - 1], rows[size.rows - 1].toReversed(), columns[0].toReversed()];
  const rim = sides.flatMap((side) => side.slice(1));
  model.instance(
    () => arcWords(rim, shaded),
    () =>
      forbidTakingTurns(
        model,
        rim.map((cell) => shaded[cell]),
      ),
  );
}

function forbidTakingTurns(model: Model, ring: readonly Literal[]): void {
  model.propagator((search, guard) => {
    for (const literal of ring) search.watchBoth(literal);
    const valueAt = (place: number): Literal => (search.isTrue(ring[place]) ? ring[place] : not(ring[place]));
    return {
      propagate() {
        if (!search.isTrue(guard)) return;
        const known = [...ring.keys()].filter((place) => search.isTrue(valueAt(place)));
        const isOn = (place: number): boolean => search.isTrue(ring[place]);
        const nextOf = (index: number): number => known[(index + 1) % known.length];
        const turns = known.filter((place, index) => isOn(place) !== isOn(nextOf(index)));
        if (turns.length > 2) search.fail([guard, ...turns.slice(0, 4).map(valueAt)]);
        if (turns.length !== 2) return;
        known.forEach((from, index) => {
          const to = nextOf(index);
          if (isOn(from) !== isOn(to)) return;
          const causes = [guard, ...[from, to, turns[isOn(turns[0]) === isOn(from) ? 1 : 0]].map(valueAt)];
          for (let place = (from + 1) % ring.length; place !== to; place = (place + 1) % ring.length)
            search.imply(isOn(from) ? ring[place] : not(ring[place]), causes);
        });
      },
    };
  });
}

function arcWords(rim: readonly Cell[], shaded: Shading): Instance {
  const cited = ({ uses, say }: View): string =>
    say(rim.flatMap((cell) => [shaded[cell], not(shaded[cell])]).filter(uses));
  return {
    name: "the rule that each half meets the rim once",
    cells: rim,
    technique: AROUND_THE_RIM,
    isScattered: true,
    explain: (view) => `${RULE}. There ${cited(view)}, so ${view.claim}`,
    broken: (view) => `the halves take turns around the rim (${cited(view)}), so they cannot both be connected`,
  };
}
