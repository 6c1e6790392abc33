import { parse } from "node:path";
import { type Entry, rankField, readAnswers, USUAL_MINUTES } from "@gp/analysis";
import { type Heading, plural } from "@gp/genre";
import { EXIT, EXIT_BY_VERDICT } from "../exit.js";
import { headerIn, readEntries } from "../input/entries.js";
import type { Loaded } from "../input/load.js";
import { readLines } from "../input/sources.js";
import { type Options, timeLimitOf } from "../options.js";
import { errorReport } from "../output/errors.js";
import { refuseToOverwrite, writeWhole } from "../output/files.js";
import { NO_KEY, resultsAsCsv, resultsAsText } from "../output/results.js";
import { jsonLine, print, warn } from "../output/terminal.js";
import type { Report } from "../tasks/task.js";
import { emit } from "./each.js";
import { isLoaded, isReport, loadRound } from "./round.js";
import { scoreKeys } from "./score-keys.js";

interface Source {
  readonly file: string;
  readonly lines: readonly string[];
  /** It is a table of entries, and not one contestant's keys. */
  readonly isTable: boolean;
}

/** What `read` makes of a file, or the report on why it cannot. */
async function attempt<T extends unknown[]>(
  { file, lines }: Source,
  options: Options,
  read: () => T,
): Promise<T | Report> {
  try {
    return read();
  } catch (error) {
    return errorReport(error, { form: "gp", source: file, text: lines.join("\n"), firstLine: 1 }, options);
  }
}

/** Each contestant goes by the name of their file, or by its path where two files have one name. */
function nameOf({ file }: Source, all: readonly Source[]): string {
  const { name } = parse(file);
  return all.some((other) => other.file !== file && parse(other.file).name === name) ? file : name;
}

async function scoreField(
  round: readonly Loaded[],
  heading: Heading,
  sources: readonly Source[],
  options: Options,
): Promise<number> {
  const { minutes = heading.minutes ?? USUAL_MINUTES, bonus } = options;
  const puzzles = round.map(({ puzzle }) => puzzle);
  const entriesIn = (source: Source): Entry[] =>
    source.isTable
      ? readEntries(source.lines, puzzles)
      : readAnswers(source.lines, round.length).flatMap((key, puzzle) =>
          key ? { name: nameOf(source, sources), puzzle, key } : [],
        );
  const read = await Promise.all(sources.map((source) => attempt(source, options, () => entriesIn(source))));
  const faults = read.flatMap((each) => (Array.isArray(each) ? [] : each));
  if (faults.length > 0) return emit(faults, { ...options, output: undefined }, "");
  const entries = read.flatMap((each) => (Array.isArray(each) ? each : []));
  const names = sources.flatMap((source) => (source.isTable ? [] : nameOf(source, sources)));
  if (entries.length + names.length === 0) throw new Error(`${sources[0].file} holds no entries`);
  const results = rankField(round, entries, { ...timeLimitOf(options), minutes, bonus, names });
  if (results.late > 0 && results.late === entries.length && entries.every(({ seconds = 0 }) => seconds % 60 === 0))
    throw new Error(
      "every key is late, and no time has seconds: a spreadsheet may have read m:ss as hours and minutes",
    );
  if (results.late > 0)
    warn(`gp: note: ${plural(results.late, "key")} came after the ${plural(minutes, "minute")}, and did not count`);
  if (options.json) {
    for (const standing of results.standings) await print(jsonLine(standing));
    results.puzzles.forEach(({ status }, index) => {
      if (status !== "unique") warn(`gp: puzzle ${index + 1} earns nobody its points: ${NO_KEY[status]}`);
    });
  } else await print(resultsAsText(results, round, options));
  if (options.output !== undefined) writeWhole(options.output, resultsAsCsv(results));
  return Math.max(EXIT.ok, ...results.puzzles.map(({ status }) => EXIT_BY_VERDICT[status]));
}

export async function scoreRound([roundFile, ...files]: readonly string[], options: Options): Promise<number> {
  if ([roundFile, ...files].filter((file) => file === "-").length > 1)
    throw new Error("the round and the answers cannot both come from standard input");
  refuseToOverwrite(options, [roundFile, ...files]);
  const { entries, heading } = await loadRound([roundFile], options);
  const sources: Source[] = [];
  for (const file of new Set(files)) {
    const lines = await readLines(file);
    const isEmptyTable = /\.csv$/i.test(file) && lines.join("").trim() === "";
    sources.push({ file, lines, isTable: isEmptyTable || headerIn(lines) !== undefined });
  }
  const hasTimes = sources.some(({ isTable }) => isTable);
  if (!hasTimes && (options.bonus ?? options.minutes) !== undefined)
    throw new Error("--bonus and --minutes need times: give a table with the columns name, puzzle, key and time");
  const unreadable = entries.filter(isReport);
  const plain = { ...options, output: undefined };
  if (hasTimes || sources.length > 1 || options.output !== undefined)
    return unreadable.length > 0
      ? emit(unreadable, plain, "")
      : scoreField(entries.filter(isLoaded), heading, sources, options);
  const [source] = sources;
  const answers = await attempt(source, options, () => readAnswers(source.lines, entries.length));
  return Array.isArray(answers) ? scoreKeys(entries, answers, options) : emit([...unreadable, answers], options, "");
}
