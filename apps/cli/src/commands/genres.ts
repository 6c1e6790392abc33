import { classicIds, loadAllGenres, loadGenre } from "@gp/all";
import { EXIT } from "../exit.js";
import type { Options } from "../options.js";
import { jsonLine, print } from "../output/terminal.js";
import { loadPlugins } from "../plugins.js";

export async function listGenres(options: Options): Promise<number> {
  const plugins = await loadPlugins(options.plugin);
  const builtIn = (await loadAllGenres()).filter(({ id }) => !plugins.some((plugin) => plugin.isNamed(id)));
  const groups = Object.entries({
    booklets: builtIn.filter(({ id }) => !classicIds.includes(id)),
    classics: builtIn.filter(({ id }) => classicIds.includes(id)),
    plugins,
  }).filter(([, genres]) => genres.length > 0);
  const width = Math.max(...[...builtIn, ...plugins].map(({ id }) => id.length));
  for (const [index, [group, genres]] of groups.entries()) {
    if (!options.json && index > 0) await print(`\n${group === "classics" ? "Classics" : "Plugins"}:`);
    for (const { id, name, rules } of genres)
      await print(options.json ? jsonLine({ id, genre: id, name, rules, group }) : `${id.padEnd(width)}  ${name}`);
  }
  return EXIT.ok;
}

export async function showExample(name: string, options: Options): Promise<number> {
  const genre = await loadGenre(name, { plugins: await loadPlugins(options.plugin) });
  const { example } = genre.definition;
  if (example === undefined) throw new Error(`${genre.name} has no example`);
  await print(options.json ? jsonLine({ genre: genre.id, puzzle: example }) : example.trimEnd());
  return EXIT.ok;
}
