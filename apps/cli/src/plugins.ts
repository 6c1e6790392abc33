import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Genre } from "@gp/genre";
import { messageOf } from "./exit.js";
import { importModule } from "./host.js";

function isGenre(value: unknown): value is Genre {
  return typeof value === "object" && value !== null && "definition" in value && "build" in value && "solve" in value;
}

async function genresIn(file: string): Promise<Genre[]> {
  if (!existsSync(file)) throw new Error(`cannot load the plugin ${file}: no such file`);
  const module = await importModule<Record<string, unknown>>(pathToFileURL(file).href).catch((error) => {
    throw new Error(`cannot load the plugin ${file}: ${messageOf(error)}`);
  });
  const genres = [...new Set(Object.values(module).flat())].filter(isGenre);
  if (genres.length === 0)
    throw new Error(`the plugin ${file} exports no genre: export what defineGenre or variant returns`);
  return genres;
}

export const loadPlugins = async (files: readonly string[] = []): Promise<Genre[]> =>
  (await Promise.all(files.map(genresIn))).flat();
