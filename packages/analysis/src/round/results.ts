import { type Genre, keyParts, type Puzzle, pointsOf } from "@gp/genre";
import { grouped } from "../reasoning/claims.js";
import type { TimeLimit } from "../time.js";
import { likelySlip } from "./slips.js";

/** One key that a contestant sent. */
export interface Entry {
  readonly name: string;
  /** The puzzle's index in the round. */
  readonly puzzle: number;
  readonly key: string;
  /** From the contestant's start. An entry without a time is within the round, and earns no bonus. */
  readonly seconds?: number | undefined;
}

export interface ResultOptions extends TimeLimit {
  /** 90, unless given. */
  readonly minutes?: number | undefined;
  /** The points for each minute that is saved with all keys right. 10, unless given. */
  readonly bonus?: number | undefined;
  /** Contestants to list though they may have sent nothing. */
  readonly names?: readonly string[] | undefined;
}

export interface Standing {
  readonly name: string;
  /** From 1. Contestants that nothing parts share one. */
  readonly rank: number;
  readonly points: number;
  readonly bonus: number;
  readonly total: number;
  /** When the last of their right keys was sent. */
  readonly seconds?: number | undefined;
  /** For each puzzle. */
  readonly marks: readonly ("right" | "wrong" | "unanswered")[];
}

export interface PuzzleResult {
  /** Anything but `unique` means that there is no one key to mark against. */
  readonly status: "unique" | "multiple" | "none" | "timeout";
  readonly answer?: string | undefined;
  readonly points: number;
  readonly solved: number;
  /** The wrong keys that counted, the commonest first. */
  readonly wrong: readonly { readonly key: string; readonly count: number; readonly slip?: string | undefined }[];
}

export interface Results {
  readonly standings: readonly Standing[];
  readonly puzzles: readonly PuzzleResult[];
  /** The entries that came after the round's minutes. */
  readonly late: number;
}

export const USUAL_MINUTES = 90;
const USUAL_BONUS = 10;
const MOST_WRONG_KEYS = 5;
/** Totals are sums of fractions, so they are compared to this many parts of a point. */
const PRECISION = 1e6;

/** Marks a whole field, as the Grand Prix does. */
export function rankField(
  round: readonly { readonly genre: Genre; readonly puzzle: Puzzle }[],
  entries: readonly Entry[],
  { minutes = USUAL_MINUTES, bonus: rate = USUAL_BONUS, names = [], timeoutMs }: ResultOptions = {},
): Results {
  const inTime = entries.filter(({ seconds = 0 }) => seconds <= 60 * minutes);
  const counting = new Map(
    [...names, ...entries.map(({ name }) => name)].map((name) => [name, new Map<number, Entry>()]),
  );
  for (const entry of inTime.toSorted((one, other) => (one.seconds ?? 0) - (other.seconds ?? 0)))
    if (entry.key.trim() !== "") counting.get(entry.name)?.set(entry.puzzle, entry);

  const right = new Set<Entry>();
  const puzzles = round.map(({ genre, puzzle }, index): PuzzleResult => {
    const result = genre.solve(puzzle, { timeoutMs });
    const points = pointsOf(puzzle) ?? 0;
    if (result.status !== "unique") return { status: result.status, points, solved: 0, wrong: [] };
    const { solution } = result;
    const sent = [...counting.values()].flatMap((own) => own.get(index) ?? []);
    for (const entry of sent) if (genre.checkAnswer(puzzle, solution, entry.key)) right.add(entry);
    const missed = sent.filter((entry) => !right.has(entry));
    const wrong = grouped(missed, ({ key }) => keyParts(key).join(""))
      .sort(([, one], [, other]) => other.length - one.length)
      .slice(0, MOST_WRONG_KEYS)
      .map(([, alike]) => ({
        key: alike[0].key,
        count: alike.length,
        slip: likelySlip(genre, puzzle, solution, alike[0].key),
      }));
    return {
      status: "unique",
      answer: genre.answer(puzzle, solution),
      points,
      solved: sent.length - missed.length,
      wrong,
    };
  });

  const unranked = [...counting].map(([name, own]) => {
    const solved = [...own.values()].filter((entry) => right.has(entry));
    const times = solved.flatMap((entry) => entry.seconds ?? []);
    const seconds = times.length > 0 && times.length === solved.length ? Math.max(...times) : undefined;
    const points = solved.reduce((sum, entry) => sum + puzzles[entry.puzzle].points, 0);
    const bonus = solved.length === round.length && seconds !== undefined ? (rate * (60 * minutes - seconds)) / 60 : 0;
    const markOf = (entry: Entry | undefined) => (!entry ? "unanswered" : right.has(entry) ? "right" : "wrong");
    return {
      name,
      points,
      bonus,
      total: points + bonus,
      seconds,
      marks: round.map((_, index) => markOf(own.get(index))),
    };
  });
  type Unranked = Omit<Standing, "rank">;
  const compare = (one: Unranked, other: Unranked): number =>
    Math.round(PRECISION * (other.total - one.total)) ||
    (one.seconds ?? Number.MAX_VALUE) - (other.seconds ?? Number.MAX_VALUE);
  const standings: Standing[] = [];
  for (const { name, ...rest } of unranked.sort(
    (one, other) => compare(one, other) || one.name.localeCompare(other.name, "en"),
  )) {
    const above = standings.at(-1);
    standings.push({
      name,
      rank: above && compare(above, { name, ...rest }) === 0 ? above.rank : standings.length + 1,
      ...rest,
    });
  }
  return { standings, puzzles, late: entries.length - inTime.length };
}
