import { audit as auditPuzzle } from "@gp/analysis";
import { EXIT } from "../exit.js";
import type { Task } from "./task.js";

export const audit: Task = async (loaded, _, limit) => {
  const found = auditPuzzle(loaded.genre, loaded, limit);
  return { exit: found.partial ? EXIT.outOfTime : found.faults.length > 0 ? EXIT.faulty : EXIT.ok, json: { ...found } };
};
