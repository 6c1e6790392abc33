import { cellCount, type Size } from "@gp/grid";
import { type Instance, not, type Shading } from "@gp/solver";

const EVERY_MOTION = { name: "every motion", cost: 7 };

export function congruenceWords(size: Size, shaded: Shading): Instance {
  const area = cellCount(size);
  return {
    name: "the rule that the two halves have one shape",
    technique: EVERY_MOTION,
    isScattered: true,
    explain: ({ claim }) =>
      `only one way to turn, mirror or shift one half onto the other fits the marks, and in it ${claim}`,
    broken({ knows }) {
      if (area % 2 === 1) return `the grid has ${area} cells, which cannot make two equal halves`;
      const most = Math.max(shaded.filter(knows).length, shaded.map(not).filter(knows).length);
      return most > area / 2
        ? `one half has ${most} of the ${area} cells`
        : "no turn, mirroring or shift carries the shaded cells onto the others";
    },
  };
}
