import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { generate } from "@gp/analysis";
import type { Genre } from "@gp/genre";
import { times } from "@gp/grid";
import { writePuzzLink } from "@gp/links";

/** One line of a `.jsonl` file of cases. */
export interface Case {
  readonly id: string;
  readonly genre: string;
  readonly puzzle: string;
  readonly status?: string;
  readonly author?: string;
  /** Within one set, a higher rank is a harder puzzle. */
  readonly set?: string;
  readonly rank?: number;
  /** `explain` or `hint --all`, for a draft on which that is to be timed. */
  readonly command?: string;
  readonly url?: string;
  readonly cspuz_ms?: number;
  readonly clingo_ms?: number;
}

/** The cases of a `.jsonl` file, or of all those in a folder. */
export function casesIn(path: string): Case[] {
  const folder = path.endsWith(".jsonl") ? dirname(path) : path;
  const files =
    folder === path
      ? readdirSync(folder)
          .filter((name) => name.endsWith(".jsonl"))
          .sort()
      : [basename(path)];
  if (files.length === 0) throw new Error(`${folder} holds no .jsonl file`);
  return files.flatMap((name) =>
    readFileSync(join(folder, name), "utf8")
      .split("\n")
      .flatMap((line, index) => {
        if (line.trim() === "") return [];
        try {
          const parsed = JSON.parse(line);
          if (typeof parsed.puzzle === "string" && typeof parsed.genre === "string")
            return { id: `${name}:${index + 1}`, ...parsed };
        } catch {
          // Reported below, with its place.
        }
        throw new Error(`${join(folder, name)}:${index + 1}: expected a JSON object with "genre" and "puzzle"`);
      }),
  );
}

const FEWEST_CASES = 8;

/** All of them, where too few would be left. */
export function withoutAuthor(cases: readonly Case[], except: string | undefined): readonly Case[] {
  const others = cases.filter(({ author }) => except === undefined || author !== except);
  return others.length < FEWEST_CASES ? cases : others;
}

const OWN_CASES_PER_GENRE = 5;

function linkOrNothing(write: () => string): string | undefined {
  try {
    return write();
  } catch {
    return undefined;
  }
}

/** Puzzles of the project's own, at the genre's usual size. */
export function ownCases(genre: Genre): Case[] {
  return times(OWN_CASES_PER_GENRE, (index) => index + 1).flatMap((seed) => {
    const made = generate(genre, { seed, timeoutMs: 30_000 });
    if (made.status !== "generated") return [];
    const url = linkOrNothing(() => writePuzzLink(genre, made.puzzle));
    return { id: `${genre.id}-${seed}`, genre: genre.id, puzzle: genre.print(made.puzzle), status: "unique", url };
  });
}
