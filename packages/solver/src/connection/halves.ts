import { type Block, blocks, cellName, type Size } from "@gp/grid";
import { type Instance, TECHNIQUES } from "../instance.js";
import type { Model } from "../model.js";
import { forbidChequer, type Shading, unshaded } from "../shading/shading.js";
import { requireConnected } from "./connected.js";
import { requireTwoArcs } from "./rim-arcs.js";

const CHEQUER = { name: "no chequer", cost: 3 };

export function connectBothHalves(model: Model, size: Size, shaded: Shading): void {
  requireConnected(model, size, unshaded(model, shaded));
  model.each(
    blocks(size),
    (block) => chequerWords(size, block),
    (block) => forbidChequer(model, shaded, block),
  );
  if (size.rows > 1 && size.columns > 1) requireTwoArcs(model, size, shaded);
}

export function forbidUnshadedBlocks(model: Model, size: Size, shaded: Shading): void {
  model.each(
    blocks(size),
    (block) => unshadedBlockWords(size, block),
    (block) => model.requireAny(block.map((cell) => shaded[cell])),
  );
}

const blockName = (size: Size, block: Block): string =>
  `the 2×2 block from ${cellName(size, block[0])} to ${cellName(size, block[3])}`;

const unshadedBlockWords = (size: Size, block: Block): Instance => ({
  name: blockName(size, block),
  cells: block,
  technique: TECHNIQUES.oneRule,
  clash: `leave ${blockName(size, block)} unshaded`,
  explain: ({ claim }) =>
    `the unshaded half can have no 2×2 block either, and ${blockName(size, block)} has three unshaded cells, so ${claim}`,
  broken: () => `${blockName(size, block)} is all unshaded, which the shaded half could not match`,
});

const chequerWords = (size: Size, block: Block): Instance => ({
  name: blockName(size, block),
  cells: block,
  technique: CHEQUER,
  clash: `chequer ${blockName(size, block)}`,
  explain: ({ claim }) =>
    `if ${blockName(size, block)} were chequered, one half would cut the other in two, so ${claim}`,
  broken: () => `${blockName(size, block)} is chequered, so one half cuts the other in two`,
});
