import type { Cell } from "@gp/grid";
import { type Instance, not, ownerOf, type Partition, type View } from "@gp/solver";
import { rimOf } from "./crossings.js";
import type { Countries } from "./parse.js";
import { lettersOf } from "./words.js";

const NO_CROSSING = { name: "no crossing", cost: 5 };

export function crossingWords(puzzle: Countries, regions: Partition): Instance {
  const { nameOf } = lettersOf(puzzle);
  const rim = rimOf(puzzle);

  /** For each rim cell and owner that is `wanted`, the other region that lies between the two. */
  function barriers({ uses, name }: View, wanted: (cell: Cell, owner: number) => boolean): string[] {
    const found = new Map<string, Cell[]>();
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
        const text = `${nameOf(other)} meets the rim at ${ends}, which keeps ${nameOf(owner)}, at ${name([round[owners.indexOf(owner, from)]])}, from`;
        found.set(text, [...(found.get(text) ?? []), cell]);
      }
    });
    return [...found].map(([text, cells]) => `${text} ${name(cells)}`);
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
