import { not } from "@gp/engine";
import { type Board, type Cell, cellName, nameCells } from "@gp/grid";
import { inWords } from "../choices/site.js";
import { counted, type Instance, type Position, TECHNIQUES } from "../instance.js";
import type { MultiEdges } from "./multi-edges.js";

const MOST_NODES_NAMED = 6;

const farEnd = ({ pairs }: MultiEdges, pair: number, cell: Cell): Cell => pairs[pair].from + pairs[pair].to - cell;

export const crossingBridgeWords = (board: Board, cell: Cell): Instance => ({
  name: "the rule that bridges do not cross",
  cells: [cell],
  technique: TECHNIQUES.evident,
  broken: () => `two bridges cross at ${cellName(board, cell)}`,
});

export const fullWords = ({ board, line }: MultiEdges, cell: Cell, degree: number): Instance => ({
  name: `the ${degree} at ${cellName(board, cell)}`,
  cells: [cell],
  technique: TECHNIQUES.evident,
  broken: () => `the ${degree} at ${cellName(board, cell)} has more than ${counted(degree, line)}`,
});

/** The words for a cell that needs its lines, and has little room for them. */
export function degreeWords(edges: MultiEdges, cell: Cell, degree: number): Instance {
  const { board, atLeast, around, most, line } = edges;
  const name = `the ${degree} at ${cellName(board, cell)}`;
  /** The ways on which it could have more lines, and how many it still needs. */
  function survey({ knows }: Position) {
    const all = around[cell].map((pair) => ({
      to: cellName(board, farEnd(edges, pair, cell)),
      drawn: atLeast[pair].filter(knows).length,
      room: atLeast[pair].filter((literal) => !knows(literal) && !knows(not(literal))).length,
    }));
    const ways = all.filter(({ room }) => room > 0);
    const missing = all.reduce((left, { drawn }) => left - drawn, degree);
    return {
      ways,
      needs: `${name} needs ${counted(missing, missing < degree ? `more ${line}` : line)}`,
      spare: ways.reduce((sum, { room }) => sum + room, -missing),
      rooms: inWords(ways.map(({ to, drawn, room }) => `${room}${drawn > 0 ? " more" : ""} to ${to}`)),
    };
  }
  return {
    name,
    cells: [cell],
    propagatesFully: true,
    technique(position) {
      const { ways, spare } = survey(position);
      if (spare <= 0 || ways.length === 1) return { ...TECHNIQUES.glance, name: "no room to spare" };
      return { name: "one to spare", cost: ways.every(({ room }) => room === most) ? 2 : 3 };
    },
    explain(view) {
      const { ways, needs, spare, rooms } = survey(view);
      if (ways.length === 1) return `${needs}, and only ${ways[0].to} is left to join, so ${view.claim}`;
      if (spare === 0) return `${needs} and has room for just that (${rooms}), so ${view.claim}`;
      return `${needs} and has room for ${rooms}. That is only ${spare} to spare, so ${view.claim}`;
    },
    broken(view) {
      const { ways, needs, rooms } = survey(view);
      return `${needs}, and has room for ${ways.length === 0 ? "none" : `only ${rooms}`}`;
    },
  };
}

/** The words for cells that lines must connect. */
export function linkedWords(edges: MultiEdges, nodes: readonly Cell[]): Instance {
  const { board, atLeast, around, node } = edges;
  /** The smallest group that is cut off from the rest, with its verb. */
  function cutOff({ knows }: Position): string {
    const seen = new Set<Cell>();
    const groups = nodes.flatMap((start) => {
      if (seen.has(start)) return [];
      const group = new Set([start]);
      for (const cell of group) {
        seen.add(cell);
        for (const pair of around[cell]) if (!knows(not(atLeast[pair][0]))) group.add(farEnd(edges, pair, cell));
      }
      return [[...group].sort((one, other) => one - other)];
    });
    const [cells] = groups.sort((one, other) => one.length - other.length);
    const group =
      cells.length > MOST_NODES_NAMED
        ? `the ${cells.length} ${node}s around ${cellName(board, cells[0])}`
        : `the ${node}${cells.length > 1 ? "s" : ""} at ${nameCells(board, cells)}`;
    return `${group} ${cells.length > 1 ? "have" : "has"}`;
  }
  return {
    name: `the rule that all ${node}s connect`,
    technique: { name: "cut off", cost: 3 },
    isScattered: true,
    clash: `cut some ${node}s off from the rest`,
    broken: (view) => `${cutOff(view)} no way left to reach the rest`,
  };
}
