import type { Genre } from "@gp/genre";

/** The genres of `@gp/classics`, by id. */
export const CLASSIC_LOADERS: Readonly<Record<string, () => Promise<Genre>>> = {
  heyawake: async () => (await import("@gp/classics/heyawake")).heyawake,
  slitherlink: async () => (await import("@gp/classics/slitherlink")).slitherlink,
  "star-battle": async () => (await import("@gp/classics/star-battle")).starBattle,
};
