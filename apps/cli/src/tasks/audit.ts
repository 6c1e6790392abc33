import { audit as auditPuzzle } from "@gp/analysis";
import { EXIT } from "../exit.js";
import { cellNames } from "../output/grounds.js";
import type { Task } from "./task.js";

export const audit: Task = async (loaded, options, limit) => {
  const { genre, puzzle } = loaded;
  const { proposal, ...found } = auditPuzzle(genre, loaded, limit);
  const { answer, ...places } = proposal ?? {};
  // A stated key that was right for the whole grid is no longer the key.
  const stated = { ...loaded, answer: (found.statedAnswer === "right" && answer) || loaded.answer };
  return {
    exit: found.partial ? EXIT.outOfTime : found.faults.length > 0 ? EXIT.faulty : EXIT.ok,
    json: {
      ...found,
      hasPoints: puzzle.points !== undefined,
      proposedRows: proposal?.answerRows?.map((row) => row + 1),
      proposedCells: proposal?.answerCells && cellNames(puzzle, proposal.answerCells),
    },
    text: options.output === undefined ? undefined : genre.print({ ...puzzle, ...places }, stated),
  };
};
