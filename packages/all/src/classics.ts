import type { Genre } from "@gp/genre";

/** The genres of `@gp/classics`, by id. */
export const CLASSIC_LOADERS: Readonly<Record<string, () => Promise<Genre>>> = {
  cave: async () => (await import("@gp/classics/cave")).cave,
  "easy-as-abc": async () => (await import("@gp/classics/easy-as-abc")).easyAsAbc,
  hashi: async () => (await import("@gp/classics/hashi")).hashi,
  heyawake: async () => (await import("@gp/classics/heyawake")).heyawake,
  kakuro: async () => (await import("@gp/classics/kakuro")).kakuro,
  nurikabe: async () => (await import("@gp/classics/nurikabe")).nurikabe,
  skyscrapers: async () => (await import("@gp/classics/skyscrapers")).skyscrapers,
  slitherlink: async () => (await import("@gp/classics/slitherlink")).slitherlink,
  snake: async () => (await import("@gp/classics/snake")).snake,
  "star-battle": async () => (await import("@gp/classics/star-battle")).starBattle,
  tents: async () => (await import("@gp/classics/tents")).tents,
  yajilin: async () => (await import("@gp/classics/yajilin")).yajilin,
};
