import {
  cellsField,
  defineRules,
  lineField,
  listField,
  loopKey,
  loopSolution,
  PuzzleError,
  partitionSolution,
  regionsField,
  rowKey,
  signs,
  symbolSolution,
  wholeNumber,
} from "@gp/genre/rules";

const NO_RULES = {
  rules: {},
  validate: () => [],
  draw: () => ({ items: [] }),
  key: rowKey({ enter: "nothing", spell: () => () => "" }),
};

export const circles = defineRules({
  ...NO_RULES,
  id: "two-circles",
  name: "Circles (Two)",
  aliases: ["rings"],
  fields: { grid: cellsField(signs({ W: ["○", "⚪"], B: ["●"] })) },
  solution: loopSolution(),
  key: loopKey,
});

export const sums = defineRules({
  ...NO_RULES,
  id: "sums",
  name: "Sums",
  maxSide: 50,
  fields: {
    numbers: { ...listField(wholeNumber(), { distinct: true }), absent: () => [] },
    top: lineField("top", wholeNumber()),
    left: lineField("left", wholeNumber()),
    grid: cellsField(wholeNumber()),
  },
  solution: symbolSolution({ notation: wholeNumber(), palette: () => [] }),
});

export const rooms = defineRules({
  ...NO_RULES,
  id: "rooms",
  name: "Rooms",
  fields: { regions: regionsField() },
  solution: partitionSolution(),
});

/** `line:column message` of the error that `read` throws. */
export function faultOf(read) {
  try {
    read();
  } catch (error) {
    if (error instanceof PuzzleError) return `${error.line}:${error.column} ${error.message}`;
    throw error;
  }
  return "no fault";
}
