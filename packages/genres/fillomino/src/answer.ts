import { type AnswerKey, type Areas, cellKey, lastDigit } from "@gp/genre/rules";
import type { Fillomino } from "./parse.js";

export const key: AnswerKey<Fillomino, Areas> = cellKey("the last digit of the area at", (_, areas) => (cell) => {
  const area = areas[cell];
  return area === "." ? area : lastDigit(area);
});
