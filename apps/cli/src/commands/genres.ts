import { loadAllGenres, loadGenre } from "@gp/all";
import { EXIT } from "../exit.js";
import type { Options } from "../options.js";
import { jsonLine, print } from "../output/terminal.js";
import { loadPlugins } from "../plugins.js";

export async function listGenres(options: Options): Promise<number> {
  const plugins = await loadPlugins(options.plugin);
  const builtIn = (await loadAllGenres()).filter(({ id }) => !plugins.some((plugin) => plugin.isNamed(id)));
  const genres = [...builtIn, ...plugins];
  const width = Math.max(...genres.map(({ id }) => id.length));
  for (const { id, name, rules } of genres)
    await print(options.json ? jsonLine({ id, genre: id, name, rules }) : `${id.padEnd(width)}  ${name}`);
  return EXIT.ok;
}

export async function showExample(name: string, options: Options): Promise<number> {
  const genre = await loadGenre(name, { plugins: await loadPlugins(options.plugin) });
  const { example } = genre.definition;
  if (example === undefined) throw new Error(`${genre.name} has no example`);
  await print(options.json ? jsonLine({ genre: genre.id, puzzle: example }) : example.trimEnd());
  return EXIT.ok;
}
