import { genreOfText, loadGenre, ROUNDS } from "@gp/all";
import { placesWords } from "@gp/analysis";
import { fieldName, type Genre, hasContent, listed, plural } from "@gp/genre";
import { inOrder } from "../batch.js";
import { EXIT } from "../exit.js";
import type { Item } from "../input/items.js";
import { load } from "../input/load.js";
import { itemsOf, readLines } from "../input/sources.js";
import type { Options } from "../options.js";
import { errorReport } from "../output/errors.js";
import { refuseToOverwrite } from "../output/files.js";
import { progressBar } from "../output/progress.js";
import { loadPlugins } from "../plugins.js";
import { makerFor, type Order, sketchFor } from "../tasks/generate.js";
import type { Report } from "../tasks/task.js";
import { emit } from "./each.js";

const SEEDS = 1_000_000;
/** After so many puzzles in a row that it has already, it takes there to be no more. */
const MOST_REPEATS = 20;

/** An order but for its seed, with its genre at hand. */
type Wish = Omit<Order, "genre" | "seed"> & { readonly genre: Genre };

const isReport = (entry: Wish | Report): entry is Report => "exit" in entry;

async function roundWishes(round: string, options: Options, plugins: readonly Genre[]): Promise<Wish[]> {
  if (!Object.hasOwn(ROUNDS, round))
    throw new Error(`there is no round ${round}: expected ${listed(Object.keys(ROUNDS), "or")}`);
  const unused = new Set(Object.keys(options.set ?? {}));
  const wishes: Wish[] = [];
  for (const [index, { genre: id, size, points, fields }] of ROUNDS[round].entries()) {
    const genre = await loadGenre(id, { plugins });
    const names = ["author", "source", ...[...genre.fields.keys()].map(fieldName)];
    const own = Object.entries(options.set ?? {}).filter(([name]) => names.includes(name));
    for (const [name] of own) unused.delete(name);
    const supplied = { title: `Puzzle ${index + 1}`, points: `${points}`, ...fields, ...Object.fromEntries(own) };
    wishes.push({ genre, size, points, supplied });
  }
  if (unused.size > 0) throw new Error(`--set cannot apply: no genre of this round takes ${listed([...unused], "or")}`);
  return wishes;
}

async function draftWish(
  item: Item,
  name: string | undefined,
  options: Options,
  plugins: readonly Genre[],
): Promise<Wish> {
  const loaded = item.form === "gp" ? undefined : await load(item, { ...options, genre: name }, plugins);
  const draft = loaded?.genre.print(loaded.puzzle, loaded) ?? item.text;
  const genre = await genreOfText(draft, { plugins, fallback: name });
  if (name !== undefined && genre !== (await loadGenre(name, { plugins })))
    throw new Error(`the draft is a ${genre.name}, but the command names another genre`);
  const wish = { genre, draft, size: options.size, supplied: options.set };
  sketchFor(genre, wish);
  return wish;
}

async function wishesFor(name: string | undefined, options: Options): Promise<(Wish | Report)[]> {
  const { round, from, size, count, set: supplied } = options;
  const plugins = await loadPlugins(options.plugin);
  if (round !== undefined) {
    if ((name ?? size ?? count ?? from) !== undefined)
      throw new Error("--round sets the genres, sizes and count: leave them out, and any draft");
    return roundWishes(round, options, plugins);
  }
  if (from === undefined) {
    if (name === undefined) throw new Error("name a genre, a draft with --from, or a round with --round");
    return [{ genre: await loadGenre(name, { plugins }), size, supplied }];
  }
  const wishes: (Wish | Report)[] = [];
  for await (const item of itemsOf([from]))
    wishes.push(await draftWish(item, name, options, plugins).catch((error) => errorReport(error, item, options)));
  return wishes;
}

async function readWords(file: string, wishes: readonly Wish[]): Promise<string[]> {
  if (!wishes.some(({ genre }) => placesWords(genre)))
    throw new Error(
      `--words cannot apply: ${wishes.length > 1 ? "no genre of this round places" : `${wishes[0].genre.name} places no`} words`,
    );
  const words = (await readLines(file)).filter(hasContent).flatMap((line) => line.split(/[\s,;]+/).filter(Boolean));
  if (words.length === 0) throw new Error(`${file} holds no words`);
  return words;
}

/** Each wish's puzzles, all different. Every order has the next seed, so the threads make no difference. */
async function* reportsFor(wishes: readonly Wish[], options: Options): AsyncIterable<Report> {
  const { count = 1, seed: firstSeed = Math.floor(Math.random() * SEEDS) } = options;
  const words = options.words === undefined ? undefined : await readWords(options.words, wishes);
  const make = await makerFor(options);
  const total = count * wishes.length;
  const bar = progressBar(total > 1 ? "puzzles" : "clues tried");
  const seen = wishes.map(() => new Set<unknown>());
  const repeats = wishes.map(() => 0);
  let [done, seed] = [0, firstSeed];
  for (let due = wishes.flatMap((_, index) => new Array<number>(count).fill(index)); due.length > 0; ) {
    const batch = due.splice(0);
    const orders = (async function* () {
      for (const index of batch) yield { ...wishes[index], genre: wishes[index].genre.id, words, seed: seed++ };
    })();
    const run = (order: Order) => make(order, total > 1 ? () => bar.update(done, total) : bar.update);
    let position = 0;
    for await (const report of inOrder(orders, { task: "generate", options }, run)) {
      const index = batch[position++];
      const { puzzle, status } = report.json;
      bar.clear();
      if (puzzle === undefined || !seen[index].has(puzzle)) {
        seen[index].add(puzzle);
        [repeats[index], done] = [0, done + 1];
        yield report;
        if (status === "error" && wishes.length === 1) return;
      } else if (++repeats[index] < MOST_REPEATS) due.push(index);
      else {
        const message = `found only ${plural(seen[index].size, "different puzzle")}, and there may be no more`;
        const json = { genre: wishes[index].genre.id, status: "error", error: { message, line: 1, column: 1 } };
        return yield { exit: EXIT.unreadable, json, warning: `gp: ${message}` };
      }
    }
  }
}

export async function generatePuzzles(name: string | undefined, options: Options): Promise<number> {
  refuseToOverwrite(
    options,
    [options.words, options.from].filter((file) => file !== undefined),
  );
  const entries = await wishesFor(name, options);
  const faults = entries.filter(isReport);
  const wishes = entries.filter((entry): entry is Wish => !isReport(entry));
  return emit(faults.length > 0 ? faults : reportsFor(wishes, options), options, "---\n");
}
