import { type Board, type Cell, cellName, nameCells } from "@gp/grid";
import type { Notion } from "../instance.js";

export const ownedNotion = (board: Board, cell: Cell, owner: string): Notion => ({
  cells: [cell],
  holds: `${cellName(board, cell)} belongs to ${owner}`,
  fails: `${cellName(board, cell)} cannot belong to ${owner}`,
});

export const togetherNotion = (board: Board, cells: readonly Cell[]): Notion => ({
  cells,
  holds: `${nameCells(board, cells)} lie in one region`,
  fails: `${nameCells(board, cells)} lie in different regions`,
});
