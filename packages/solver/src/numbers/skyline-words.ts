import { type Literal, not } from "@gp/engine";
import type { Choice } from "../choices/choice.js";
import { cluePlace, inWords } from "../choices/site.js";
import { type Instance, type Place, TECHNIQUES, type View } from "../instance.js";
import { byCases, inEachCase, MOST_CASES, MOST_LISTED, recall, valuesLeft } from "./cases.js";

const MOST_WORK = 20_000;

type Line = readonly Choice<number>[];

const nameOf = ({ name }: View, { site }: Choice<number>): string => (site ? name([site.cell]) : "a cell");

/** The ways to show so many, each as the heights up to the last that is seen. Nothing where they are too many. */
function startsOf(options: readonly number[][], count: number, areDistinct: boolean): number[][] | undefined {
  const starts: number[][] = [];
  let work = 0;
  const canFollow = (held: number[], height: number): boolean =>
    ++work < MOST_WORK && !(areDistinct && held.includes(height));
  const canHide = (held: number[], tallest: number): boolean =>
    options[held.length]?.some(
      (each) => each <= tallest && canFollow(held, each) && canHide([...held, each], tallest),
    ) ?? true;
  function extend(held: number[], seen: number, tallest: number): void {
    if (seen === count) {
      if (canHide(held, tallest)) starts.push(held);
    } else if (options.length - held.length >= count - seen) {
      for (const height of options[held.length]) {
        if (starts.length <= MOST_CASES && canFollow(held, height))
          extend([...held, height], seen + Number(height > tallest), Math.max(tallest, height));
      }
    }
  }
  extend([], 0, -Infinity);
  return work < MOST_WORK && starts.length <= MOST_CASES ? starts : undefined;
}

export function skylineWords(
  place: Place | undefined,
  line: Line,
  count: number,
  heights: readonly number[],
  areDistinct: boolean,
): Instance {
  const { name, cells } = place ?? cluePlace(line, count);
  const startsAmong = (options: number[][]): number[][] | undefined => startsOf(options, count, areDistinct);
  return {
    name,
    ...(cells.length > 0 && { cells }),
    propagatesFully: true,
    technique: (position) =>
      count === 1 ? TECHNIQUES.glance : byCases(startsAmong(valuesLeft(line, position))?.length),
    explain(view) {
      const { options, given } = recall(view, line, (some) => startsAmong(some)?.length);
      if (count === 1 && !line.slice(1).some(({ literals }) => literals.some(view.concludes)))
        return `${given}${name} needs the tallest next to it, so ${view.claim}`;
      const isByRoom = line.every(({ values, literals }, position) =>
        values.every(
          (height, index) =>
            !view.concludes(literals[index]) &&
            (!view.concludes(not(literals[index])) ||
              (position < count - 1 && height > heights[heights.length - count + position])),
        ),
      );
      if (isByRoom) return headroomWords(place, line, count, heights).explain?.(view);
      const starts = startsAmong(options);
      if (!starts || starts.length > MOST_LISTED)
        return `${given}there are ${starts?.length ?? "many"} ways to meet ${name}. In all of them, ${view.claim}`;
      const listing = inWords(
        starts.map((start) => start.join("-")),
        "or",
      );
      const shortest = Math.min(...starts.map(({ length }) => length));
      const isBehind =
        areDistinct && line.slice(shortest).some(({ literals }) => literals.some((each) => view.concludes(not(each))));
      return `${given}the heights from ${name} up to the tallest can only be ${listing}${isBehind ? ", with the rest behind" : ""}${inEachCase(starts.length, view.claim)}`;
    },
    broken(view) {
      const { options, aside } = recall(view, line);
      const shown = options.map((own) => (own.length === 1 ? own[0] : "?")).join("-");
      if (count > line.length) return `${name} asks for more than the ${line.length} in its line`;
      return `there is no way for ${name} to see just ${count}${/\d/.test(shown) ? ` along ${shown}` : ""}${aside}`;
    },
  };
}

/** The words for the limit on the first few heights. `heights` count up. */
export function headroomWords(
  place: Place | undefined,
  line: Line,
  count: number,
  heights: readonly number[],
): Instance {
  const { name, cells } = place ?? cluePlace(line, count);
  function limits(view: View, matters: (literal: Literal) => boolean): string {
    const each = line.slice(0, count - 1).flatMap((cell, position) => {
      const most = heights[heights.length - count + position] ?? 0;
      const isMeant = cell.values.some((height) => !(height <= most) && matters(cell.is(height)));
      return isMeant ? { cell: nameOf(view, cell), most, behind: count - 1 - position } : [];
    });
    const [cells, mosts] = [inWords(each.map(({ cell }) => cell)), inWords(each.map(({ most }) => most))];
    return each.length === 1
      ? `${name} must see at least ${each[0].behind} taller behind ${cells}, which is then at most ${mosts}`
      : `${name} needs room to rise, so ${cells} are at most ${mosts}`;
  }
  return {
    name,
    ...(cells.length > 0 && { cells }),
    propagatesFully: true,
    technique: { name: "room to rise", cost: TECHNIQUES.oneRule.cost },
    explain: (view) => `${limits(view, (literal) => view.concludes(not(literal)))}. So ${view.claim}`,
    broken: (view) => `${limits(view, (literal) => !view.uses(not(literal)))}, but that is too low`,
  };
}
