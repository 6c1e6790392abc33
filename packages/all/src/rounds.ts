/** One puzzle of a practice round. */
export interface RoundEntry {
  readonly genre: string;
  readonly points: number;
  /** The genre's usual size, unless given. */
  readonly size?: { readonly rows: number; readonly columns: number };
  /** Fields that set the style of its key. */
  readonly fields?: Readonly<Record<string, string>>;
}

/** Puzzles of one genre, as points and side. The booklets give no sizes, so more points get a larger grid. */
const series = (
  genre: string,
  puzzles: readonly (readonly [number, number])[],
  fields?: RoundEntry["fields"],
): RoundEntry[] => puzzles.map(([points, side]) => ({ genre, points, size: { rows: side, columns: side }, fields }));

const POINTS_2023 = {
  "arithmetic-square": 24,
  coins: 19,
  crisscross: 45,
  battleships: 17,
  tapa: 46,
  "no-set-in-a-row": 30,
  "overlapping-squares": 34,
  "spiral-galaxies": 50,
  "japanese-sums": 48,
  masyu: 42,
  "tapa-shape-division": 55,
  "balance-loop": 54,
  "yajilin-regions": 41,
  countries: 91,
  "ham-sandwiches": 83,
};

/** The genres and points of two rounds of the Puzzle Grand Prix: round 7 of 2015, and France's round of 2023. */
export const ROUNDS: Readonly<Record<string, readonly RoundEntry[]>> = {
  2015: [
    ...series("fillomino", [
      [6, 6],
      [12, 7],
      [17, 8],
      [58, 10],
    ]),
    ...series(
      "tapa",
      [
        [5, 6],
        [8, 8],
        [7, 7],
        [20, 10],
        [36, 12],
      ],
      { "answer-style": "segments" },
    ),
    ...series("spiral-galaxies", [
      [35, 11],
      [23, 9],
      [37, 12],
    ]),
    ...series("lits", [
      [33, 11],
      [18, 8],
      [27, 10],
      [25, 9],
    ]),
    ...series("magnets", [
      [31, 8],
      [28, 8],
      [29, 8],
    ]),
    ...series("pills", [
      [25, 8],
      [54, 10],
      [40, 9],
    ]),
    { genre: "starry-road", points: 26 },
  ],
  2023: Object.entries(POINTS_2023).map(([genre, points]) => ({ genre, points })),
};
