import { not } from "@gp/engine";
import { type Cell, cellName, DIRECTIONS } from "@gp/grid";
import { inWords } from "../choices/site.js";
import { type Instance, type Position, TECHNIQUES, type View } from "../instance.js";
import { type Clash, clashOf, type Pair, pairsFor, roomOf, type Site, stagesOf } from "./arm-pairs.js";
import { type ArmClue, longestArm, reaches } from "./arms.js";

const MOST_PAIRS_LISTED = 3;
const MOST_PAIRS_AT_A_GLANCE = 8;
const SIDES = [0, 1, 2, 3];

/** Being unequal, with no sum, allows nearly every pair of arms, so nobody lists them. */
export const isLoose = ({ balance, sum }: ArmClue): boolean => balance === "unequal" && sum === null;

const nameAt = ({ loop }: Site, { cell, clue }: { cell: Cell; clue: ArmClue }): string =>
  `the ${clue.name} at ${cellName(loop.size, cell)}`;

/** `2`, `1 or 3`, `1 to 4`. */
function spanOf(lengths: readonly number[]): string {
  const sorted = [...new Set(lengths)].sort((one, other) => one - other);
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  return sorted.length > 2 && most - least < sorted.length ? `${least} to ${most}` : inWords(sorted.map(String), "or");
}

const pairsOf = (pairs: readonly Pair[]): string =>
  pairs
    .map((pair) => pair.flatMap((length, side) => (length > 0 ? `${length} ${DIRECTIONS[side]}` : [])).join(" and "))
    .join(", or ");

const waysOf = (sides: readonly number[]): string =>
  inWords(
    sides.map((side) => DIRECTIONS[side]),
    "or",
  );

function needOf({ balance, sum }: ArmClue): string {
  if (balance === "equal" && sum !== null && sum % 2 === 0) return `two arms of ${sum / 2}`;
  if (balance === "unequal" && (sum === 3 || sum === 4)) return `arms of 1 and ${sum - 1}`;
  const kind = balance ?? "two";
  return sum === null ? `${kind} arms` : `${kind} arms that add up to ${sum}`;
}

/** What the marks show of a clue's arms. */
class Sight {
  /** By direction: the lengths that are left, and how much is drawn. */
  readonly room: number[][];
  readonly drawn: number[];
  readonly begun: number[];
  readonly finished: number[];
  readonly pairs: Pair[];

  constructor(
    private readonly site: Site,
    { knows }: Position,
  ) {
    const { loop, cell, clue } = site;
    this.room = stagesOf(site).map((stages) => roomOf(stages, knows));
    this.drawn = DIRECTIONS.map((direction) => {
      let length = 0;
      while (knows(loop.exits(cell, direction, length))) length++;
      return length;
    });
    this.begun = SIDES.filter((side) => this.drawn[side] > 0);
    this.finished = this.begun.filter((side) => `${this.room[side]}` === `${this.drawn[side]}`);
    this.pairs = isLoose(clue) ? [] : pairsFor(clue, this.room);
  }

  /** `an arm of 2 going up`, or `of at least 2`. */
  arm(side: number): string {
    const bound = this.finished.includes(side) ? "" : "at least ";
    return `an arm of ${bound}${this.drawn[side]} going ${DIRECTIONS[side]}`;
  }

  /** The directions that an arm has taken, or still may. */
  get open(): number[] {
    return this.begun.length > 1 ? this.begun : SIDES.filter((side) => this.room[side].some((length) => length > 0));
  }

  /** `it has room for 1 or 2 up, and 1 left`. */
  get rooms(): string {
    const spans = this.open.map(
      (side) => `${spanOf(this.room[side].filter((length) => length > 0))} ${DIRECTIONS[side]}`,
    );
    const start =
      this.begun.length > 0 ? `it goes ${inWords(this.begun.map((side) => DIRECTIONS[side]))}, with` : "it has";
    return `${start} room for ${spans.length < 2 ? spans : `${spans.slice(0, -1).join(", ")}, and ${spans.at(-1)}`}`;
  }

  /** Whether a step's conclusions rule out a length. */
  rulesOut({ concludes }: View, side: number, length: number): boolean {
    const arm = this.site.arms[side];
    return concludes(reaches(arm, length + 1)) || concludes(not(reaches(arm, length)));
  }

  /** What some pairs agree on, in the directions that a step decides. */
  agreed(view: View, pairs: readonly Pair[]): string {
    const decided = SIDES.filter((side) => this.room[side].some((length) => this.rulesOut(view, side, length)));
    const lengthsTo = (side: number): number[] => pairs.map((pair) => pair[side]).filter((length) => length > 0);
    const unused = decided.filter((side) => lengthsTo(side).length === 0);
    const clauses = decided
      .filter((side) => !unused.includes(side))
      .map((side) => {
        const lengths = lengthsTo(side);
        const arm =
          lengths.length < pairs.length ? `any arm going ${DIRECTIONS[side]}` : `one arm goes ${DIRECTIONS[side]} and`;
        return `${arm} is ${spanOf(lengths)} long`;
      });
    return inWords(unused.length > 0 && clauses.length < 2 ? [...clauses, `no arm goes ${waysOf(unused)}`] : clauses);
  }
}

/** The length that the other arm must have, if the clue fixes it. */
const partnerOf = ({ balance, sum }: ArmClue, length: number): number | undefined =>
  sum !== null ? sum - length : balance === "equal" ? length : undefined;

const isFixed = ({ balance, sum }: ArmClue): boolean => balance === "equal" && sum !== null;

const isImpossible = ({ balance, sum }: ArmClue): boolean =>
  sum !== null && (sum < (balance === "unequal" ? 3 : 2) || (balance === "equal" && sum % 2 === 1));

/** In a supposition, all the marks together may leave no pair, and then those that the step cites have to do. */
function sightOf(site: Site, view: View): Sight {
  const sight = new Sight(site, view);
  return sight.pairs.length > 0 || isLoose(site.clue) ? sight : new Sight(site, { knows: view.uses });
}

function reasonOf(site: Site, view: View): string {
  const { clue } = site;
  const sight = sightOf(site, view);
  const { begun, finished, drawn, pairs } = sight;
  const name = nameAt(site, site);
  const needs = `${name} needs ${needOf(clue)}`;
  const fitting = SIDES.filter((side) => !begun.includes(side) && pairs.some((pair) => pair[side] > 0));
  if (isFixed(clue)) {
    if (begun.length > 1) return `${needs}, and they go ${inWords(begun.map((side) => DIRECTIONS[side]))}, so`;
    const goes = begun.length > 0 ? `One goes ${DIRECTIONS[begun[0]]}, and the other` : "Such an arm";
    return `${needs}. ${goes} fits only going ${waysOf(fitting)}, so`;
  }
  if (finished.length > 0) {
    const [side] = finished;
    const rest = partnerOf(clue, drawn[side]);
    const has = `${name} has ${sight.arm(side)}`;
    if (rest === undefined) {
      const alike = sight.open.filter((each) => each !== side && `${sight.room[each]}` === `0,${drawn[side]}`);
      const aside = alike.length > 0 ? ` (as one going ${waysOf(alike)} would have to be)` : "";
      return `${has}, and its other arm cannot be ${drawn[side]} long as well${aside}, so`;
    }
    const taken = begun.filter((each) => each !== side);
    const where = taken.length > 0 ? ` going ${waysOf(taken)}` : `, which fits only going ${waysOf(fitting)}`;
    return `${has} and needs one of ${rest}${where}, so`;
  }
  if (isLoose(clue)) {
    const areShort = sight.open.filter((side) => sight.room[side].at(-1) === 1).length >= sight.open.length - 1;
    return `${needs}, and ${sight.rooms}${areShort ? ". They cannot both be 1 long" : ""}, so`;
  }
  if (pairs.length === 1) return `${needs}, and only ${pairsOf(pairs)} fit, so`;
  if (pairs.length <= MOST_PAIRS_LISTED) return `${needs}, and only these fit: ${pairsOf(pairs)}. In each case,`;
  const agreed = sight.agreed(view, pairs);
  return `${needs}, and ${sight.rooms}${agreed && `. In every pair that fits, ${agreed}`}, so`;
}

/** The step's claim, and why it may reach round the end of an arm. */
function claimOf(site: Site, { claim, concludes, name }: View): string {
  const ends = stagesOf(site).flatMap((stages) =>
    stages.flatMap(({ cell, across }) => (across.some(concludes) ? cell : [])),
  );
  return ends.length === 0 ? claim : `${claim} (there is only one way to turn at ${name(ends)})`;
}

function faultOf(site: Site, sight: Sight): string {
  const { clue } = site;
  const { begun, finished, drawn, room, open } = sight;
  const name = nameAt(site, site);
  const needs = `${name} needs ${needOf(clue)}`;
  if (isImpossible(clue)) return `${needs}, and there are no such lengths`;
  const overlong = begun.find((side) => room[side].length === 0);
  if (overlong !== undefined) {
    const fault = drawn[overlong] > longestArm(clue) ? `is at least ${drawn[overlong]} long` : "cannot turn in time";
    return `${needs}, yet its arm going ${DIRECTIONS[overlong]} ${fault}`;
  }
  if (finished.length > 1) {
    const [one, other] = finished.map((each) => drawn[each]);
    return `${needs}, yet its arms are ${one === other ? `both ${one}` : `${one} and ${other}`} long`;
  }
  const [side] = finished;
  const rest = side === undefined ? undefined : partnerOf(clue, drawn[side]);
  if (rest !== undefined) {
    const isWrong = clue.balance !== null && (clue.balance === "equal") !== (rest === drawn[side]);
    return isWrong
      ? `${needs}, yet it has ${sight.arm(side)}`
      : `${name} has ${sight.arm(side)} and needs one of ${rest}, which ${begun.length > 1 ? "its other arm cannot be" : "fits nowhere"}`;
  }
  if (open.length > 1) return `${needs}, yet ${sight.rooms}`;
  return `${needs}, yet ${open.length === 0 ? "no arm fits" : `an arm fits only going ${waysOf(open)}`}`;
}

export const clueWords = (site: Site): Instance => ({
  name: nameAt(site, site),
  cells: [site.cell],
  listsCases: isLoose(site.clue),
  propagatesFully: !isLoose(site.clue),
  technique(position) {
    if (isLoose(site.clue) || isFixed(site.clue)) return TECHNIQUES.oneRule;
    const { finished, pairs } = new Sight(site, position);
    if (finished.length > 0 || pairs.length <= 1) return TECHNIQUES.oneRule;
    return pairs.length <= MOST_PAIRS_AT_A_GLANCE
      ? { ...TECHNIQUES.cases, name: "pairs of arms" }
      : { ...TECHNIQUES.manyCases, name: "many pairs of arms" };
  },
  explain: (view) => `${reasonOf(site, view)} ${claimOf(site, view)}`,
  broken: (view) => faultOf(site, new Sight(site, view)),
});

/** Some of `all` the pairs. Where that is shorter, they go by an arm that no other pair has. */
function someOf(all: readonly Pair[], pairs: readonly Pair[]): string {
  const plain = pairsOf(pairs) + (pairs.length > 1 ? "," : "");
  if (pairs.length <= MOST_PAIRS_LISTED) return plain;
  const isTelling = (side: number, length: number): boolean =>
    length > 0 && all.every((pair) => pair[side] !== length || pairs.includes(pair));
  const [{ side, told }] = SIDES.map((each) => ({
    side: each,
    told: pairs.filter((pair) => isTelling(each, pair[each])),
  })).sort((one, other) => other.told.length - one.told.length);
  if (told.length < 2) return plain;
  const rest = pairs.filter((pair) => !told.includes(pair));
  const those = `those with ${spanOf(told.map((pair) => pair[side]))} ${DIRECTIONS[side]}`;
  return rest.length > 0 ? `${those}, and also ${pairsOf(rest)},` : those;
}

/** Why some of `all` the pairs do not suit the other clues on their arms. */
function clashesOf(site: Site, all: readonly Pair[], pairs: readonly Pair[]): string {
  const clashes = pairs.map((pair) => clashOf(site, pair) as Clash);
  const culprits = clashes.filter((clash, index) => clashes.findIndex(({ cell }) => cell === clash.cell) === index);
  const clauses = culprits.map((culprit) => {
    const own = pairs.filter((_, index) => clashes[index].cell === culprit.cell);
    const arms = clashes.flatMap(({ cell, lengths }) =>
      cell === culprit.cell ? `${lengths.length > 1 ? "arms" : "an arm"} of ${lengths.join(" and ")}` : [],
    );
    return `${someOf(all, own)} would give ${nameAt(site, culprit)} ${[...new Set(arms)].join(", or ")}`;
  });
  return clauses.join("; ");
}

export function inLineWords(site: Site): Instance {
  const name = nameAt(site, site);
  const needs = `${name} needs ${needOf(site.clue)}`;
  return {
    name,
    cells: [site.cell],
    technique: (position) => ({
      name: "clues in line",
      cost: new Sight(site, position).pairs.length <= MOST_PAIRS_AT_A_GLANCE ? 4 : 6,
    }),
    explain(view) {
      const sight = sightOf(site, view);
      const left = sight.pairs.filter((pair) => !clashOf(site, pair));
      const barred = sight.pairs.filter(
        (pair) => !left.includes(pair) && pair.some((length, side) => sight.rulesOut(view, side, length)),
      );
      if (barred.length === 0) return `${reasonOf(site, view)} ${claimOf(site, view)}`;
      const rest = sight.pairs.filter((pair) => !barred.includes(pair));
      const outcome =
        rest.length <= 2 ? `That leaves ${pairsOf(rest)}` : `In all the others, ${sight.agreed(view, rest)}`;
      return `${needs}. Of the pairs that fit, ${clashesOf(site, sight.pairs, barred)}. ${outcome}, so ${claimOf(site, view)}`;
    },
    broken(view) {
      const sight = new Sight(site, view);
      const barred = sight.pairs.filter((pair) => clashOf(site, pair));
      if (barred.length === 0) return faultOf(site, sight);
      return `${name} has no pair of arms left: ${clashesOf(site, sight.pairs, barred)}, and no other fits`;
    },
  };
}
