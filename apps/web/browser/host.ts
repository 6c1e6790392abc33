import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type PreviewServer, preview } from "vite";

/** The first of some programs that is installed. */
export const onPath = (...names: string[]): string | undefined =>
  names
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

/** Serves the built app from a folder, as a host might. */
export const serve = (): Promise<PreviewServer> =>
  preview({
    configFile: false,
    root: join(import.meta.dirname, ".."),
    base: "/some/folder/",
    appType: "mpa",
    preview: { host: "127.0.0.1", port: 0 },
  });

export const addressOf = (server: PreviewServer): string => server.resolvedUrls?.local[0] ?? "";
