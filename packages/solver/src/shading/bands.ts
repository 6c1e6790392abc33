import { FALSE, type Literal, not, type Propagator, type Search } from "@gp/engine";
import { type Cell, linesFrom, type Regions, regionCells, type Size } from "@gp/grid";
import type { Instance, Position, View } from "../instance.js";
import type { Model } from "../model.js";
import type { Shading } from "./shading.js";

const WIDEST_BAND = 4;

/** A region that reaches into a band, and the literals that say it has a mark there, and elsewhere. */
interface Share {
  readonly cells: readonly Cell[];
  readonly inside: Literal;
  readonly outside: Literal;
}

/** Some lines side by side. */
interface Band {
  readonly name: string;
  readonly kind: string;
  readonly cells: readonly Cell[];
  readonly width: number;
  readonly shares: readonly Share[];
}

export function confineRegions(model: Model, size: Size, regions: Regions, marked: Shading): void {
  const members = regionCells(regions);
  const made = new Map<string, Literal>();
  /** Many bands cut a region in the same place, and share the literal. */
  function anyOf(literals: readonly Literal[]): Literal {
    model.spend(literals.length);
    const key = literals.filter((literal) => literal !== FALSE).join();
    const any = made.get(key) ?? model.or(literals);
    made.set(key, any);
    return any;
  }
  for (const side of ["left", "top"] as const) {
    const lines = linesFrom(size, side);
    const noun = side === "left" ? "row" : "column";
    const parts = members.map((_, region) =>
      lines.map((line) => anyOf(line.flatMap((cell) => (regions[cell] === region ? marked[cell] : [])))),
    );
    for (let width = 1; width <= Math.min(WIDEST_BAND, lines.length / 2); width++) {
      for (let first = 0; first + width <= lines.length; first++) {
        const cells = lines.slice(first, first + width).flat();
        const shares = [...new Set(cells.flatMap((cell) => regions[cell] ?? []))].map((region) => ({
          cells: members[region],
          inside: anyOf(parts[region].slice(first, first + width)),
          outside: anyOf(parts[region].toSpliced(first, width)),
        }));
        const name = width === 1 ? `${noun} ${first + 1}` : `${noun}s ${first + 1}–${first + width}`;
        const band = { name, kind: noun, cells, width, shares };
        const state = (): void =>
          model.instance(
            () => bandWords(band, marked, model.nounOf(marked)),
            () => model.propagator((search, guard) => confinement(search, guard, band)),
          );
        // It leans on the count of each of these regions.
        shares.reduce((body, share) => () => model.region(share.cells, body), state)();
      }
    }
  }
}

const sharesIn = ({ shares }: Band, { knows }: Position) => ({
  confined: shares.filter(({ outside }) => knows(not(outside))),
  reaching: shares.filter(({ inside }) => !knows(not(inside))),
});

function confinement(search: Search, guard: Literal, band: Band): Propagator {
  const { shares, width } = band;
  const position = { knows: (literal: Literal): boolean => search.isTrue(literal) };
  for (const { inside, outside } of shares) {
    search.watch(not(inside));
    search.watch(not(outside));
  }
  return {
    propagate() {
      if (!search.isTrue(guard)) return;
      let [within, across] = [0, 0];
      for (const { inside, outside } of shares) {
        if (search.isFalse(outside)) within++;
        if (!search.isFalse(inside)) across++;
      }
      if (within < width && across > width) return;
      const { confined, reaching } = sharesIn(band, position);
      if (confined.length >= width) {
        const causes = [guard, ...confined.map(({ outside }) => not(outside))];
        if (confined.length > width) search.fail(causes);
        for (const share of shares) if (!confined.includes(share)) search.imply(not(share.inside), causes);
      }
      if (reaching.length <= width) {
        const causes = [guard, ...shares.flatMap((share) => (reaching.includes(share) ? [] : not(share.inside)))];
        if (reaching.length < width) search.fail(causes);
        for (const { outside } of reaching) search.imply(not(outside), causes);
      }
    },
  };
}

function bandWords(band: Band, marked: Shading, noun: string): Instance {
  const { name, cells, width } = band;
  function regionsAt(shares: readonly Share[], view: View): string {
    const names = shares.map((share) => view.name(share.cells.slice(0, 1)));
    const last = names.pop();
    return names.length > 0 ? `the regions at ${names.join(", ")} and ${last}` : `the region at ${last}`;
  }
  const within = (shares: readonly Share[], view: View): string =>
    `${regionsAt(shares, view)} can have ${noun}s only in ${name}`;
  const covered = (shares: readonly Share[], view: View): string =>
    `${name} can have ${shares.length > 0 ? `${noun}s only in ${regionsAt(shares, view)}` : `no ${noun}s`}`;
  const those = (kind: string): string => (width > 1 ? `those ${width} ${kind}s` : `that ${kind}`);
  const [fillsLines, fillsRegions] = [band.kind, "region"].map(
    (kind) => `which uses up the ${noun}s of ${those(kind)}`,
  );
  return {
    name,
    cells,
    technique: { name: width > 1 ? "regions and lines" : "region and line", cost: 2 + width },
    explain(view) {
      const { confined, reaching } = sharesIn(band, view);
      const isWithin = confined.length === width && cells.some((cell) => view.concludes(not(marked[cell])));
      return `${isWithin ? `${within(confined, view)}, ${fillsLines}` : `${covered(reaching, view)}, ${fillsRegions}`}, so ${view.claim}`;
    },
    broken(view) {
      const { confined, reaching } = sharesIn(band, view);
      if (confined.length > width) return `${within(confined, view)}, which cannot hold so many`;
      if (reaching.length < width) return `${covered(reaching, view)}, which is too few`;
      const marksOf = (shares: readonly Share[]): Cell[] =>
        shares.flatMap((share) => share.cells).filter((cell) => view.knows(marked[cell]));
      const others = band.shares.filter((share) => !confined.includes(share));
      const intruder = marksOf(others).find((cell) => cells.includes(cell));
      const stray = marksOf(reaching).find((cell) => !cells.includes(cell));
      const spare = (cell?: Cell): string =>
        `and leaves none for ${cell === undefined ? "elsewhere" : view.name([cell])}`;
      return confined.length === width && (intruder !== undefined || reaching.length > width)
        ? `${within(confined, view)}, ${fillsLines} ${spare(intruder)}`
        : `${covered(reaching, view)}, ${fillsRegions} ${spare(stray)}`;
    },
  };
}
