import type { Grid } from "@gp/grid";

/** A `layoutAt` for a genre in which `?` is an entry that tells nothing. */
export const openEntries = (taken: Grid<boolean>): { grid: Grid<"?" | null> } => ({
  grid: taken.map((isTaken) => (isTaken ? "?" : null)),
});
