import { type Literal, not } from "@gp/engine";
import { type Board, type Grid, neighbours } from "@gp/grid";
import type { Model } from "../model.js";
import type { GroupSizes } from "./island-reader.js";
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
    () => model.teaching.groups.numberedWords(noun),
    () => {
      for (const [cell, size] of sizes.entries()) if (size !== null) model.require(members[cell]);
    },
  );
  const stateInFull = (): void => requireOwners(model, board, members, sizes);
  if (model.isTaught) model.teaching.groups.teachIslands(model, { board, members, sizes, noun }, stateInFull);
  else model.instance(() => model.teaching.groups.sizesWords(noun), stateInFull);
  if (!isRestConnected || sizes.includes("?")) return;
  model.shortcut(() => {
    const rest = sizes.reduce<number>((left, size) => left - Number(size), sizes.length);
    const range = { owns: members.map(not), adjacent: neighbours(board), size: rest };
    if (rest < board.rows + board.columns) model.propagator((search, guard) => new WithinReach(search, guard, range));
  });
}
