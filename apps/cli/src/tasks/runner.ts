import { loadGenre } from "@gp/all";
import type { TimeLimit } from "@gp/analysis";
import type { Item } from "../input/items.js";
import { load } from "../input/load.js";
import { type Options, timeLimitOf } from "../options.js";
import { errorReport } from "../output/errors.js";
import { harmless } from "../output/terminal.js";
import { loadPlugins } from "../plugins.js";
import type { Report, Task } from "./task.js";

export type Runner = (item: Item, onProgress?: TimeLimit["onProgress"]) => Promise<Report>;

/** Makes the function that takes one puzzle from its text to its report. Whatever goes wrong stays with that puzzle. */
export async function runnerFor(task: Task, options: Options): Promise<Runner> {
  const plugins = await loadPlugins(options.plugin);
  if (options.genre !== undefined) await loadGenre(options.genre, { plugins });
  return async (item, onProgress) => {
    try {
      const loaded = await load(item, options, plugins);
      const { exit, json, text } = await task(loaded, options, {
        ...timeLimitOf(options),
        onProgress,
      });
      const { genre, puzzle, notes = [], place } = loaded;
      const warning = notes.map((note) => harmless(`${place}: note: ${note}`)).join("\n");
      return {
        exit,
        text,
        warning,
        json: { genre: genre.id, title: puzzle.title, ...json, notes: warning ? notes : undefined },
      };
    } catch (error) {
      return errorReport(error, item, options);
    }
  };
}
