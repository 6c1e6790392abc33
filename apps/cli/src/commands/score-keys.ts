import { score } from "@gp/analysis";
import { plural } from "@gp/genre";
import { EXIT, EXIT_BY_VERDICT } from "../exit.js";
import type { Loaded } from "../input/load.js";
import { type Options, timeLimitOf } from "../options.js";
import { progressBar } from "../output/progress.js";
import { NO_KEY } from "../output/results.js";
import { table } from "../output/table.js";
import { coloursOf, harmless, print } from "../output/terminal.js";
import type { Report } from "../tasks/task.js";
import { emit } from "./each.js";
import { isLoaded } from "./round.js";

const EXITS = { ...EXIT_BY_VERDICT, right: EXIT.ok, unanswered: EXIT.ok, wrong: EXIT.faulty };

/** Marks one contestant's keys, puzzle by puzzle. */
export async function scoreKeys(
  round: readonly (Loaded | Report)[],
  answers: readonly (string | undefined)[],
  options: Options,
): Promise<number> {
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
    const remark = status in NO_KEY ? NO_KEY[status as keyof typeof NO_KEY] : (slip ?? "");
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
