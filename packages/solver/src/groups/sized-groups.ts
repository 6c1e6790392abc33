import { type Literal, not } from "@gp/engine";
import { type Board, type Grid, neighbours } from "@gp/grid";
import type { Model } from "../model.js";
import { Deductions } from "./deductions.js";
import { addIslandHints } from "./island-hints.js";
import { type GroupSizes, IslandReader } from "./island-reader.js";
import { numberedWords, sizesWords } from "./island-words.js";
import { requireOwners } from "./owners.js";
import { WithinReach } from "./within-reach.js";

export interface SizedGroupsOptions {
  /** What hints call a group: `island`, unless given. */
  readonly noun?: string;
  /** Another rule has the cells that are no members connect. Where they are few, that speeds the search greatly. */
  readonly isRestConnected?: boolean;
}

/** Every numbered cell is a member, and every connected group of members holds just one, and has that many cells. */
export function requireSizedGroups(
  model: Model,
  board: Board,
  members: Grid<Literal>,
  sizes: GroupSizes,
  { noun = "island", isRestConnected = false }: SizedGroupsOptions = {},
): void {
  model.instance(
    () => numberedWords(noun),
    () => {
      for (const [cell, size] of sizes.entries()) if (size !== null) model.require(members[cell]);
    },
  );
  if (model.ledger) {
    const deductions = new Deductions(model, members);
    deductions.forSearch(sizesWords(noun), () => requireOwners(model, board, members, sizes));
    addIslandHints(deductions, new IslandReader(board, members, sizes, noun));
    return;
  }
  requireOwners(model, board, members, sizes);
  if (!isRestConnected || sizes.includes("?")) return;
  model.shortcut(() => {
    const rest = sizes.reduce<number>((left, size) => left - Number(size), sizes.length);
    const range = { owns: members.map(not), adjacent: neighbours(board), size: rest };
    if (rest < board.rows + board.columns) model.propagator((search, guard) => new WithinReach(search, guard, range));
  });
}
