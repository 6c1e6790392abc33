import { plural } from "@gp/genre";
import { EXIT } from "../exit.js";
import { heading } from "../output/pictures.js";
import type { Task } from "./task.js";

export const count: Task = async (loaded, options, { timeoutMs }) => {
  const { count, exact, timedOut } = loaded.genre.count(loaded.puzzle, { timeoutMs, limit: options.limit });
  const counted = plural(count, "solution");
  const verdict = exact
    ? counted
    : timedOut
      ? `at least ${counted}: time ran out`
      : `more than ${counted}: raise --limit to count on`;
  return {
    exit: timedOut ? EXIT.outOfTime : EXIT.ok,
    json: { count, exact },
    text: `${heading(loaded, options)}\n${verdict}`,
  };
};
