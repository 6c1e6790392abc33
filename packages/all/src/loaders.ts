import type { Genre } from "@gp/genre";

/** Every genre by its id. Each is loaded only when it is asked for. */
export const LOADERS: Readonly<Record<string, () => Promise<Genre>>> = {
  "arithmetic-square": async () => (await import("@gp/arithmetic-square")).arithmeticSquare,
  "balance-loop": async () => (await import("@gp/balance-loop")).balanceLoop,
  battleships: async () => (await import("@gp/battleships")).battleships,
  coins: async () => (await import("@gp/coins")).coins,
  countries: async () => (await import("@gp/countries")).countries,
  crisscross: async () => (await import("@gp/crisscross")).crisscross,
  fillomino: async () => (await import("@gp/fillomino")).fillomino,
  "ham-sandwiches": async () => (await import("@gp/ham-sandwiches")).hamSandwiches,
  "japanese-sums": async () => (await import("@gp/japanese-sums")).japaneseSums,
  lits: async () => (await import("@gp/lits")).lits,
  magnets: async () => (await import("@gp/magnets")).magnets,
  masyu: async () => (await import("@gp/masyu")).masyu,
  "no-set-in-a-row": async () => (await import("@gp/no-set-in-a-row")).noSetInARow,
  "overlapping-squares": async () => (await import("@gp/overlapping-squares")).overlappingSquares,
  pills: async () => (await import("@gp/pills")).pills,
  "spiral-galaxies": async () => (await import("@gp/spiral-galaxies")).spiralGalaxies,
  "starry-road": async () => (await import("@gp/starry-road")).starryRoad,
  tapa: async () => (await import("@gp/tapa")).tapa,
  "tapa-shape-division": async () => (await import("@gp/tapa-shape-division")).tapaShapeDivision,
  "yajilin-regions": async () => (await import("@gp/yajilin-regions")).yajilinRegions,
};
