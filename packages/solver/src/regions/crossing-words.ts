import { not } from "@gp/engine";
import type { Cell } from "@gp/grid";
import type { Instance, View } from "../instance.js";
import { rimOf } from "./crossings.js";
import { ownerOf } from "./obstacles.js";
import type { SeededRegions } from "./seeded.js";

const NO_CROSSING = { name: "no crossing", cost: 5 };

export function crossingWords(regions: SeededRegions): Instance {
  const { nameOf } = regions.seeds;
  const rim = rimOf(regions.board);

  /** For each rim cell and owner that is `wanted`, the other region that lies between the two. */
  function barriers({ uses, name }: View, wanted: (cell: Cell, owner: number) => boolean): string[] {
    const found = new Map<string, Map<string, Cell[]>>();
    rim.forEach((cell, place) => {
      const round = [...rim.slice(place + 1), ...rim.slice(0, place)];
      const owners = round.map((each) => ownerOf(regions, { knows: uses }, each));
      for (const owner of regions.owners[cell].values.filter((each) => wanted(cell, each))) {
        const from = owners.findIndex(
          (other, at) =>
            other !== undefined && other !== owner && owners.slice(at, owners.lastIndexOf(other)).includes(owner),
        );
        const other = owners[from];
        if (other === undefined) continue;
        const ends = name([round[from], round[owners.lastIndexOf(other)]]);
        const barrier = `${nameOf(other)} meets the rim at ${ends}`;
        const kept = `${nameOf(owner)} (at ${name([round[owners.indexOf(owner, from)]])})`;
        const behind = found.get(barrier) ?? new Map<string, Cell[]>();
        found.set(barrier, behind.set(kept, [...(behind.get(kept) ?? []), cell]));
      }
    });
    return [...found].map(
      ([barrier, behind]) =>
        `${barrier}, which keeps ${[...behind].map(([kept, cells]) => `${kept} from ${name(cells)}`).join(", and ")}`,
    );
  }
  const holds = (cell: Cell, owner: number) => regions.owners[cell].is(owner);
  return {
    name: "the rule that regions cannot cross",
    cells: rim,
    technique: NO_CROSSING,
    isScattered: true,
    explain(view) {
      const reasons = barriers(view, (cell, owner) => !view.knows(not(holds(cell, owner))));
      const borders = view.say(regions.joins.map(not).filter(view.concludes));
      return `regions cannot cross, and ${reasons.join("; and ")}${borders && `, so ${borders}`}`;
    },
    broken(view) {
      const [reason] = barriers(view, (cell, owner) => view.uses(holds(cell, owner)));
      return `two regions would have to cross${reason ? `: ${reason}` : ""}`;
    },
  };
}
