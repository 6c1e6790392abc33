import type { Case } from "./cases.js";
import { measure, type Timing } from "./measure.js";
import { askPeer, type PeerReply, refuseDisagreement } from "./peer.js";
import { geometricMean, median, quantile, total } from "./statistics.js";
import { figure, table } from "./table.js";

export interface SpeedOptions {
  readonly timeoutMs: number;
  readonly peer?: string;
}

interface Result extends Timing {
  readonly source: Case;
  readonly peer?: PeerReply;
}

interface GenreResults {
  readonly genre: string;
  readonly results: readonly Result[];
  readonly peakMegabytes: number;
}

const SLOWEST_NAMED = 5;

function runGenre(genre: string, cases: readonly Case[], { timeoutMs, peer }: SpeedOptions): GenreResults {
  const { timings, peakMegabytes } = measure({ puzzles: cases, timeoutMs, warm: true });
  const replies = peer ? askPeer(peer, cases) : [];
  const results = cases.map((source, index) => ({ ...timings[index], source, peer: replies[index] }));
  for (const { source, status, peer } of results) {
    refuseDisagreement(source.id, status, source.status, "the case");
    refuseDisagreement(source.id, status, peer?.status, "the peer");
  }
  return { genre, results, peakMegabytes };
}

const spread = (times: readonly number[]): string[] =>
  [median(times), quantile(times, 0.99), quantile(times, 1), total(times)].map((ms) => figure(ms));

/** The median of the ratios, over the cases that have a time to compare with. */
const lead = (
  results: readonly Result[],
  theirs: (result: Result) => number | undefined,
  ours: "warmMs" | "coldMs" = "warmMs",
): number => median(results.flatMap((result) => (theirs(result) ?? 0) / result[ours] || []));

function ownTable(all: readonly GenreResults[]): string {
  return table(
    [
      "genre",
      "cases",
      "warm median",
      "p99",
      "worst",
      "total",
      "cold median",
      "worst",
      "total",
      "first",
      "peak MB",
      "× recorded cspuz",
      "× recorded clingo",
    ],
    all.map(({ genre, results, peakMegabytes }) => [
      genre,
      `${results.length}`,
      ...spread(results.map(({ warmMs }) => warmMs)),
      ...spread(results.map(({ coldMs }) => coldMs)).toSpliced(1, 1),
      figure(results[0].coldMs),
      figure(peakMegabytes),
      figure(lead(results, ({ source }) => source.cspuz_ms)),
      figure(lead(results, ({ source }) => source.clingo_ms)),
    ]),
  );
}

function peerReport(all: readonly GenreResults[]): string {
  const compared = all
    .map(({ genre, results }) => ({ genre, results: results.filter(({ peer }) => peer) }))
    .filter(({ results }) => results.length > 0);
  const peerMs = ({ peer }: Result): number => peer?.ms ?? 0;
  const isLost = (result: Result): boolean => result.warmMs > peerMs(result);
  const rows = compared.map(({ genre, results }) => [
    genre,
    `${results.length}`,
    ...spread(results.map(peerMs)),
    `${results.filter(({ peer }) => peer?.status === "timeout").length}`,
    figure(lead(results, peerMs), "×"),
    figure(total(results.map(peerMs)) / total(results.map(({ warmMs }) => warmMs)), "×"),
    figure(lead(results, peerMs, "coldMs"), "×"),
    figure(Math.min(...results.map((result) => peerMs(result) / result.warmMs)), "×"),
  ]);
  const lost = compared.flatMap(({ results }) => results.filter(isLost));
  return [
    table(
      [
        "genre",
        "cases",
        "peer median",
        "p99",
        "worst",
        "total",
        "peer timeouts",
        "warm lead",
        "lead in total",
        "cold lead",
        "least lead",
      ],
      rows,
    ),
    `Geometric mean of the warm leads: ${figure(geometricMean(compared.map(({ results }) => lead(results, peerMs))), "×")}`,
    `Slower than the peer, warm: ${lost.map((result) => `${result.source.id} (${figure(result.warmMs)} against ${figure(peerMs(result))} ms)`).join(", ") || "none"}`,
  ].join("\n");
}

/** Times each genre's cases, and the peer's on the same. Times are in milliseconds. */
export function speedReport(cases: readonly Case[], options: SpeedOptions): string {
  const genres = [...new Set(cases.map(({ genre }) => genre))].sort();
  const all = genres.map((genre) =>
    runGenre(
      genre,
      cases.filter((each) => each.genre === genre),
      options,
    ),
  );
  const slowest = all
    .flatMap(({ results }) => results)
    .sort((one, other) => other.warmMs - one.warmMs)
    .slice(0, SLOWEST_NAMED);
  const whole = genres.length > 1 ? measure({ puzzles: cases, timeoutMs: options.timeoutMs, warm: false }) : all[0];
  return [
    "Milliseconds from text to validated verdict. Recorded times come from another run, and are only a guide.\n",
    ownTable(all),
    `Slowest: ${slowest.map(({ source, warmMs, status }) => `${source.id} (${status === "timeout" ? status : figure(warmMs, " ms")})`).join(", ")}`,
    `Peak memory for all ${cases.length} cases in one process: ${figure(whole.peakMegabytes, " MB")}\n`,
    options.peer ? peerReport(all) : "",
  ].join("\n");
}
