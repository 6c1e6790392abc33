import { readAnswers, score } from "@gp/analysis";
import { plural } from "@gp/genre";
import { EXIT, EXIT_BY_VERDICT } from "../exit.js";
import { readLines } from "../input/sources.js";
import { type Options, timeLimitOf } from "../options.js";
import { errorReport } from "../output/errors.js";
import { progressBar } from "../output/progress.js";
import { table } from "../output/table.js";
import { coloursOf, harmless, print } from "../output/terminal.js";
import type { Report } from "../tasks/task.js";
import { emit } from "./each.js";
import { isLoaded, loadRound } from "./round.js";

const EXITS = { ...EXIT_BY_VERDICT, right: EXIT.ok, unanswered: EXIT.ok, wrong: EXIT.faulty };

const REMARKS = {
  none: "the puzzle has no solution",
  multiple: "the puzzle has several solutions",
  timeout: "time ran out",
};

export async function scoreRound([roundFile, answersFile]: readonly string[], options: Options): Promise<number> {
  if (roundFile === "-" && answersFile === "-")
    throw new Error("the round and the answers cannot both come from standard input");
  const round = await loadRound([roundFile], options);
  const lines = await readLines(answersFile);
  let answers: (string | undefined)[];
  try {
    answers = readAnswers(lines, round.length);
  } catch (error) {
    const fault = await errorReport(
      error,
      { form: "gp", source: answersFile, text: lines.join("\n"), firstLine: 1 },
      options,
    );
    return emit([...round.filter((entry): entry is Report => !isLoaded(entry)), fault], options, "");
  }

  const { bold, green, red } = coloursOf(options);
  const bar = progressBar("puzzles");
  const rows = [["#", "puzzle", "mark", "points", ""].map(bold)];
  let [earned, possible] = [0, 0];
  const reports = round.map((entry, index): Report => {
    bar.update(index, round.length);
    if (!isLoaded(entry)) {
      rows.push([`${index + 1}`, "", red("unreadable")]);
      return entry;
    }
    const { genre, puzzle } = entry;
    const marked = score(genre, puzzle, answers[index], timeLimitOf(options));
    const { status, points, available, slip } = marked;
    const remark = status in REMARKS ? REMARKS[status as keyof typeof REMARKS] : (slip ?? "");
    earned += points;
    possible += available;
    rows.push([
      `${index + 1}`,
      harmless(puzzle.title ?? genre.name),
      (status === "right" ? green : red)(status),
      `${points}/${available}`,
      harmless(remark),
    ]);
    return { exit: EXITS[status], json: { genre: genre.id, title: puzzle.title, typed: answers[index], ...marked } };
  });
  bar.clear();
  const exit = await emit(reports, options, "");
  if (!options.json) await print(`${table(rows)}\n${bold(`${earned} of ${plural(possible, "point")}`)}`);
  return exit;
}
